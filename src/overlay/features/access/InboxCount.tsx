import { useRead } from '../../state/reads/use-read.ts';

const POLLING = { refreshInterval: 30_000 };

/** How many requests are waiting, for the toolbar. */
export function InboxCount() {
  const count = useRead('listAccessRequests', { page: 1 }, POLLING).data?.pagination.total_records;
  if (!count) return null;
  return (
    <span role="status" aria-label="Requests waiting">
      {count > 99 ? '99+' : count}
    </span>
  );
}
