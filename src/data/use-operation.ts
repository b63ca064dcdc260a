import { useCallback } from 'react';
import { useSWRConfig } from 'swr';
import { type Input, isPermitted, type OperationName, type Output } from '../api/index.ts';
import { useClient } from './DataProvider.tsx';
import { useRead } from './use-read.ts';

export interface Allowance {
  /** False when the host has switched the operation off. Its controls are then hidden. */
  enabled: boolean;
  /** False when the user lacks the permission, and while that is not known. Controls are locked. */
  permitted: boolean;
  /** The permissions of which any one would do. */
  needs: readonly string[];
}

export const usePermissions = () => useRead('readPermissions', {}, { revalidateIfStale: false });

/** Tells what the user may do with any operation. No operation at all is always allowed. */
export function useAllowance(): (name: OperationName | undefined) => Allowance {
  const client = useClient();
  const permissions = usePermissions().data?.permissions;

  return useCallback(
    (name) => {
      const access = name ? client.describe(name)?.access : 'staff';
      return {
        enabled: access !== undefined,
        permitted: access !== undefined && isPermitted(access, permissions),
        needs: typeof access === 'object' ? access : [],
      };
    },
    [client, permissions],
  );
}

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
