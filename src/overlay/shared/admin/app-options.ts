import type { App } from '../../../api/index.ts';
import { ACTIVE_APP_STATUS } from '../../../model/content/product-rules.ts';
import type { FieldOption } from '../../forms/record-form/fields.tsx';

export const isActiveApp = (app: App) => app.status.id === ACTIVE_APP_STATUS;

/** The active apps, and the one that a record belongs to already. */
export function appOptions(apps: App[], chosenId?: string): FieldOption[] {
  return apps
    .filter((app) => isActiveApp(app) || app.id === chosenId)
    .map(({ id, display_name }) => ({ value: id, label: display_name }));
}

/** An app's name, or its id while the name is not known. */
export function nameOfApp(apps: App[] | undefined, id: string): string {
  return apps?.find((app) => app.id === id)?.display_name ?? id;
}
