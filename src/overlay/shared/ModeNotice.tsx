import { useAtomValue } from 'jotai';
import { Eye, TriangleAlert } from 'lucide-react';
import { isAboutDrafts } from '../../api/drafting.ts';
import { isPermitted, type OperationName, STEP_OPERATIONS } from '../../api/index.ts';
import { draftIdAtom, shownModeAtom } from '../state/editing/atoms.ts';
import { useAllowance, usePermissions } from '../state/reads/allowance.tsx';
import { useClient } from '../state/reads/DataProvider.tsx';
import { Notice } from '../ui/feedback.tsx';
import { RequestAccessButton, useLockReason } from './PermissionLock.tsx';

/** Says so where the mode does something to a write that its user might not expect. */
export function ModeNotice({ operation }: { operation: OperationName }) {
  const mode = useAtomValue(shownModeAtom);
  if (STEP_OPERATIONS.includes(operation))
    return mode === 'preview' && <PreviewOnly operation={operation} />;
  return mode === 'draft' && <NotInDraft operation={operation} />;
}

/** Anyone may try a step in Preview. Whoever could not save it is told how to ask. */
function PreviewOnly({ operation }: { operation: OperationName }) {
  const access = useClient().describe(operation)?.access;
  const needs = typeof access === 'object' ? access : [];
  const { data } = usePermissions();
  const reason = useLockReason({ needs });
  if (!data || isPermitted(needs, data.permissions)) return null;

  return (
    <Notice tone="warning" icon={Eye} action={<RequestAccessButton needs={needs} />}>
      <strong>Preview only.</strong> {reason} to save.
    </Notice>
  );
}

/** A shared draft holds assets and themes, and the browser's only steps. Other writes do not wait for Publish. */
function NotInDraft({ operation }: { operation: OperationName }) {
  const call = useClient().describe(operation);
  const isHeld = useAtomValue(draftIdAtom) && call?.inDraft;
  const { permitted } = useAllowance()(operation);
  if (call?.kind !== 'content' || isHeld || isAboutDrafts(call) || !permitted) return null;

  return (
    <Notice tone="warning" icon={TriangleAlert}>
      <strong>Not part of your draft.</strong> This takes effect without Publish.
    </Notice>
  );
}
