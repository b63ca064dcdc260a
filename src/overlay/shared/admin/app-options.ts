import type { App, OperationName } from '../../../api/index.ts';
import { ACTIVE_APP_STATUS } from '../../../model/content/product-rules.ts';
import type { FieldOption } from '../../forms/record-form/fields.tsx';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { useCurrentApp } from '../use-current-app.ts';

export const isActiveApp = (app: App) => app.status.id === ACTIVE_APP_STATUS;

/**
 * The apps that a form offers for a record, and the one to start with. On offer are `wanted` and the
 * active apps, less those in which the user may not do `operation`. A `stored` record's own app stays.
 */
export function useAppChoice(
  apps: App[],
  operation: OperationName,
  { wanted, stored }: { wanted?: string; stored?: string },
): { options: FieldOption[]; initial: string } {
  const allowanceFor = useAllowance();
  const current = useCurrentApp(apps);
  const first = stored ?? wanted ?? current?.id;
  const candidates = apps.filter((app) => isActiveApp(app) || app.id === first);
  const permitted = candidates.filter(({ id }) => allowanceFor(operation, id).permitted);
  // A form that is locked everywhere still shows what it would offer.
  const offered = candidates.filter(
    (app) => permitted.length === 0 || permitted.includes(app) || app.id === stored,
  );
  return {
    options: offered.map(({ id, display_name }) => ({ value: id, label: display_name })),
    initial: stored ?? (offered.find(({ id }) => id === first) ?? offered[0])?.id ?? '',
  };
}

/** An app's name, or its id while the name is not known. */
export function nameOfApp(apps: App[] | undefined, id: string): string {
  return apps?.find((app) => app.id === id)?.display_name ?? id;
}
