import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { ApiError, Input, OperationName, Output } from '../../../api/index.ts';
import { useClient } from './DataProvider.tsx';
import { useReadRecord, withNewerRequests } from './read-cache.ts';

export type Read<Name extends OperationName> = SWRResponse<Output<Name>, ApiError>;

/** A cached read. With null for `input`, or when the host has disabled it, nothing is asked. */
export function useRead<Name extends OperationName>(
  name: Name,
  input: Input<Name> | null,
  options?: SWRConfiguration<Output<Name>, ApiError>,
): Read<Name> {
  const client = useClient();
  const key = input && client.describe(name) ? ([name, input] as const) : null;
  const record = useReadRecord(key);
  return useSWR(key, ([, fields]) => withNewerRequests(record, client.call(name, fields)), options);
}
