import { createContext, type ReactNode, useCallback, useContext } from 'react';
import { isPermitted, type OperationName } from '../../../api/index.ts';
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

type AllowanceFor = (name: OperationName | undefined) => Allowance;

const SWITCHED_OFF: Allowance = { enabled: false, permitted: false, needs: [] };

const AllowanceContext = createContext<AllowanceFor>(() => SWITCHED_OFF);

export const usePermissions = () => useRead('readPermissions', {}, { revalidateIfStale: false });

/** Tells what the user may do with any operation. No operation at all is always allowed. */
export const useAllowance = () => useContext(AllowanceContext);

interface AllowanceProviderProps {
  /** In Preview anyone may edit the page, since that is only shown, and nobody may write content. */
  isPreview: boolean;
  children: ReactNode;
}

/** Nearly every control asks what is allowed, so the permissions are read here for them all. */
export function AllowanceProvider({ isPreview, children }: AllowanceProviderProps) {
  const client = useClient();
  const permissions = usePermissions().data?.permissions;

  const allowanceFor = useCallback<AllowanceFor>(
    (name) => {
      const operation = name ? client.describe(name) : ({ access: 'staff', kind: 'read' } as const);
      if (!operation) return SWITCHED_OFF;
      const { access, kind } = operation;
      const permitted = isPermitted(access, permissions);
      if (isPreview && kind === 'content' && (permitted || name === 'saveEdits')) {
        return { enabled: true, permitted: name === 'saveEdits', needs: [] };
      }
      return { enabled: true, permitted, needs: typeof access === 'object' ? access : [] };
    },
    [client, permissions, isPreview],
  );
  return <AllowanceContext value={allowanceFor}>{children}</AllowanceContext>;
}
