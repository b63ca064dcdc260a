import { useAtomValue } from 'jotai';
import { isPermitted } from '../../api/index.ts';
import { modeAtom } from '../state/editing/atoms.ts';
import { usePermissions } from '../state/reads/allowance.tsx';
import { useClient } from '../state/reads/DataProvider.tsx';
import { ModeNotice } from './ModeNotice.tsx';
import { PermissionLock } from './PermissionLock.tsx';

/** Tells someone who may not save edits so, and how to ask. In Preview, they may still try them. */
export function EditingLock() {
  const access = useClient().describe('saveEdits')?.access;
  const { data } = usePermissions();
  const isPreview = useAtomValue(modeAtom) === 'preview';
  if (typeof access !== 'object' || isPermitted(access, data?.permissions)) return null;
  return isPreview && data ? (
    <ModeNotice operation="saveEdits" />
  ) : (
    <PermissionLock needs={access} />
  );
}
