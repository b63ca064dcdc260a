import { useCallback } from 'react';
import { useSWRConfig } from 'swr';
import type { Input, OperationName, Output } from '../api/index.ts';
import { type Allowance, useAllowance } from './allowance.tsx';
import { useClient } from './DataProvider.tsx';

/**
 * An operation for a control: `run` calls it, and rejects with an `ApiError`. After a write it reads
 * everything in view again before it resolves, so no feature has to know who else shows its data.
 */
export function useOperation<Name extends OperationName>(
  name: Name,
): Allowance & { run(input: Input<Name>): Promise<Output<Name>> } {
  const client = useClient();
  const { mutate } = useSWRConfig();
  const run = useCallback(
    async (input: Input<Name>) => {
      const output = await client.call(name, input);
      if (client.describe(name)?.kind !== 'read') await mutate(() => true);
      return output;
    },
    [client, mutate, name],
  );
  return { ...useAllowance()(name), run };
}
