import { useAtomValue } from 'jotai';
import { createContext, type ReactNode, useCallback, useContext, useMemo } from 'react';
import {
  appsPermitted,
  isPermitted,
  type OperationName,
  STEP_OPERATIONS,
} from '../../../api/index.ts';
import { hostAtom } from '../host.ts';
import { useClient } from './DataProvider.tsx';
import { useRead } from './use-read.ts';

/** Where a permission is needed: in the app with this id or, with null, in all apps at once. */
export type AppId = string | null;

/** Asks whether there is any app in which the user may do it. */
export const ANY_APP = Symbol('any app');

export interface Allowance {
  /** False when the host has switched the operation off. Its controls are then hidden. */
  enabled: boolean;
  /** False when the user lacks the permission, and while that is not known. Controls are locked. */
  permitted: boolean;
  /** The permissions of which any one would do. None where only Preview stands in the way. */
  needs: readonly string[];
  /** Where to ask for them. Absent for the app being edited. */
  app?: AppId;
}

type AllowanceFor = (name: OperationName | undefined, app?: AppId | typeof ANY_APP) => Allowance;

/** The operations that are not about the app in view. */
const APP_OF: Partial<Record<OperationName, null | typeof ANY_APP>> = {
  // A family belongs to no one app.
  createFamily: null,
  updateFamily: null,
  // Their forms offer only the apps that the user may choose.
  createSku: ANY_APP,
  createMediaGroup: ANY_APP,
  updateSubtree: ANY_APP,
  // The inbox holds only what the user may decide.
  listAccessRequests: ANY_APP,
  approveAccess: ANY_APP,
  denyAccess: ANY_APP,
  revokeAccess: ANY_APP,
};

const SWITCHED_OFF: Allowance = { enabled: false, permitted: false, needs: [] };

const AllowanceContext = createContext<AllowanceFor>(() => SWITCHED_OFF);

/** Around what shows a record: the locks inside follow its app, and not the one being edited. */
export const RecordAppContext = createContext<string | undefined>(undefined);

/** The whole permission map, and the app being edited as far as the map makes it matter. */
function useGrants() {
  const named = useAtomValue(hostAtom).options.app;
  const read = useRead('readPermissions', {}, { revalidateIfStale: false });
  const permissions = read.data?.permissions;
  const hasLimits = Object.keys(permissions ?? {}).some((name) =>
    appsPermitted([name], permissions),
  );
  // A host that names no app is over the backend's first.
  const apps = useRead('listApps', hasLimits && !named ? {} : null, { revalidateIfStale: false });
  return {
    read,
    permissions,
    editedApp: named ?? apps.data?.apps[0]?.id ?? null,
    isLoading: read.isLoading || apps.isLoading,
  };
}

/** The read of the user's permissions, less those that do not hold in the app in view. */
export function usePermissions() {
  const { read, permissions, editedApp, isLoading } = useGrants();
  const app = useContext(RecordAppContext) ?? editedApp;
  const data = useMemo(() => {
    if (!permissions) return undefined;
    const held = Object.entries(permissions).filter(([name]) =>
      isPermitted([name], permissions, app),
    );
    return { permissions: Object.fromEntries(held) };
  }, [permissions, app]);
  return { data, isLoading, error: read.error, mutate: read.mutate };
}

/**
 * Tells what the user may do with any operation, in `app` or else in the app in view. No operation
 * at all is always allowed.
 */
export function useAllowance(): AllowanceFor {
  const allowanceFor = useContext(AllowanceContext);
  const recordApp = useContext(RecordAppContext);
  return useCallback(
    (name, app) => {
      if (app !== undefined) return allowanceFor(name, app);
      return allowanceFor(name, name && name in APP_OF ? APP_OF[name] : recordApp);
    },
    [allowanceFor, recordApp],
  );
}

interface AllowanceProviderProps {
  /** In Preview anyone may make steps, since they are only shown, and nobody may write content. */
  isPreview: boolean;
  children: ReactNode;
}

/** Nearly every control asks what is allowed, so the permissions are read here for them all. */
export function AllowanceProvider({ isPreview, children }: AllowanceProviderProps) {
  const client = useClient();
  const { permissions, editedApp } = useGrants();

  const allowanceFor = useCallback<AllowanceFor>(
    (name, asked) => {
      const operation = name ? client.describe(name) : ({ access: 'staff', kind: 'read' } as const);
      if (!operation) return SWITCHED_OFF;
      const { access, kind } = operation;
      const app = asked === ANY_APP ? undefined : asked;
      const permitted = isPermitted(access, permissions, asked === undefined ? editedApp : app);
      const isStep = name !== undefined && STEP_OPERATIONS.includes(name);
      if (isPreview && kind === 'content' && (permitted || isStep)) {
        return { enabled: true, permitted: isStep, needs: [] };
      }
      return { enabled: true, permitted, needs: typeof access === 'object' ? access : [], app };
    },
    [client, permissions, editedApp, isPreview],
  );
  return <AllowanceContext value={allowanceFor}>{children}</AllowanceContext>;
}
