import type { NamedApp } from '../../../api/operations/access.ts';
import { Time } from '../../ui/Time.tsx';

/**
 * Where and when: the app of a grant, a request or an event, and its date. A backend
 * that knows no apps names none.
 */
export function Detail({ app, date }: { app?: NamedApp | null; date: string }) {
  return (
    <>
      {app !== undefined && `${app?.display_name ?? 'All apps'} · `}
      <Time iso={date} />
    </>
  );
}
