import { createContext, useCallback, useContext } from 'react';
import { useSWRConfig } from 'swr';
import { type Input, isPermitted, type OperationName, type Output } from '../api/index.ts';
import { useClient } from './DataProvider.tsx';
import { useRead } from './use-read.ts';

export interface Allowance {
  /** False when the host has switched the operation off. Its controls are then hidden. */
  enabled: boolean;
  /** False when the user lacks the permission, and while that is not known. Controls are locked. */
  permitted: boolean;
  /** The permissions of which any one would do. None where only Preview stands in the way. */
  needs: readonly string[];
}

/** In Preview anyone may edit the page, since that is only shown, and nobody may write content. */
export const PreviewContext = createContext(false);

export const usePermissions = () => useRead('readPermissions', {}, { revalidateIfStale: false });

/** Tells what the user may do with any operation. No operation at all is always allowed. */
export function useAllowance(): (name: OperationName | undefined) => Allowance {
  const client = useClient();
  const permissions = usePermissions().data?.permissions;
  const isPreview = useContext(PreviewContext);

  return useCallback(
    (name) => {
      const operation = name ? client.describe(name) : ({ access: 'staff', kind: 'read' } as const);
      if (!operation) return { enabled: false, permitted: false, needs: [] };
      const { access, kind } = operation;
      const permitted = isPermitted(access, permissions);
      if (isPreview && kind === 'content' && (permitted || name === 'saveEdits')) {
        return { enabled: true, permitted: name === 'saveEdits', needs: [] };
      }
      return { enabled: true, permitted, needs: typeof access === 'object' ? access : [] };
    },
    [client, permissions, isPreview],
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
