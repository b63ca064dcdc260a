import { useStore } from 'jotai';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { ApiError, Input, OperationName } from '../../../api/index.ts';
import { useClient } from './DataProvider.tsx';
import { useReadRecord, withNewerRequests } from './read-cache.ts';
import type { Cached } from './record-reads.ts';
import { keepRecords } from './record-reads.ts';

export type Read<Name extends OperationName> = SWRResponse<Cached<Name>, ApiError>;

/** A cached read. With null for `input`, or when the host has disabled it, nothing is asked. */
export function useRead<Name extends OperationName>(
  name: Name,
  input: Input<Name> | null,
  options?: SWRConfiguration<Cached<Name>, ApiError>,
): Read<Name> {
  const store = useStore();
  const client = useClient();
  const key = input && client.describe(name) ? ([name, input] as const) : null;
  const record = useReadRecord(key);
  const read = async (fields: Input<Name>) =>
    keepRecords(store, name, await client.call(name, fields));
  return useSWR(key, ([, fields]) => withNewerRequests(record, read(fields)), options);
}
