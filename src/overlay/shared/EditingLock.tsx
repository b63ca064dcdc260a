import { useAtomValue } from 'jotai';
import { Eye } from 'lucide-react';
import { isPermitted } from '../../api/index.ts';
import { modeAtom } from '../state/editing/atoms.ts';
import { usePermissions } from '../state/reads/allowance.tsx';
import { useClient } from '../state/reads/DataProvider.tsx';
import { Notice } from '../ui/feedback.tsx';
import { PermissionLock, RequestAccessButton, useLockReason } from './PermissionLock.tsx';

/** Tells someone who may not save edits so, and how to ask. In Preview, they may still try them. */
export function EditingLock() {
  const access = useClient().describe('saveEdits')?.access;
  const { data } = usePermissions();
  const isPreview = useAtomValue(modeAtom) === 'preview';
  const reason = useLockReason({ needs: typeof access === 'object' ? access : [] });
  if (typeof access !== 'object' || isPermitted(access, data?.permissions)) return null;
  if (!isPreview || !data) return <PermissionLock needs={access} />;

  return (
    <Notice tone="warning" icon={Eye} action={<RequestAccessButton needs={access} />}>
      <strong>Preview only.</strong> {reason} to save.
    </Notice>
  );
}
