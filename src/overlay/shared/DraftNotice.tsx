import { useAtomValue } from 'jotai';
import { TriangleAlert } from 'lucide-react';
import type { OperationName } from '../../api/index.ts';
import { modeAtom } from '../state/editing/atoms.ts';
import { useAllowance } from '../state/reads/allowance.tsx';
import { useClient } from '../state/reads/DataProvider.tsx';
import { Notice } from '../ui/feedback.tsx';

interface DraftNoticeProps {
  operation: OperationName;
  /** Names the write, where the notice stands among other things. */
  subject?: string;
}

/** A draft holds only edits. This warns someone in Draft of a write that does not wait for Publish. */
export function DraftNotice({ operation, subject = 'This' }: DraftNoticeProps) {
  const isDraft = useAtomValue(modeAtom) === 'draft';
  const isContent = useClient().describe(operation)?.kind === 'content';
  const { permitted } = useAllowance()(operation);
  if (!isDraft || !isContent || !permitted || operation === 'saveEdits') return null;
  return (
    <Notice tone="warning" icon={TriangleAlert}>
      <strong>Not part of your draft.</strong> {subject} takes effect without Publish.
    </Notice>
  );
}
