import { useCallback } from 'react';
import { useRead } from '../../state/reads/use-read.ts';

/** The backend's statuses, a name for any id, and a way to ask again if they could not be read. */
export function useStatuses() {
  const { data, error, mutate } = useRead('listStatuses', {}, { revalidateIfStale: false });
  const nameOf = useCallback(
    (id: number) => data?.statuses.find((status) => status.id === id)?.name ?? `Status ${id}`,
    [data],
  );
  return { statuses: data?.statuses ?? [], nameOf, retry: error && (() => mutate()) };
}
