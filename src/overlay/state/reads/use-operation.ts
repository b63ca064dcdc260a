import { useCallback } from 'react';
import type { Input, OperationName, Output } from '../../../api/index.ts';
import { type Allowance, type AppId, useAllowance } from './allowance.tsx';
import { useClient } from './DataProvider.tsx';
import { useReadAgain } from './read-cache.ts';

/**
 * An operation for a control: `run` calls it, and rejects with an `ApiError`. After a write it reads
 * everything in view again before it resolves, so no feature has to know who else shows its data.
 * `app` is where the permission is needed, if not in the app in view.
 */
export function useOperation<Name extends OperationName>(
  name: Name,
  app?: AppId,
): Allowance & { run(input: Input<Name>): Promise<Output<Name>> } {
  const client = useClient();
  const readAgain = useReadAgain();
  const run = useCallback(
    async (input: Input<Name>) => {
      const output = await client.call(name, input);
      if (client.describe(name)?.kind !== 'read') await readAgain();
      return output;
    },
    [client, readAgain, name],
  );
  return { ...useAllowance()(name, app), run };
}
