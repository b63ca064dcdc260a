import { useAtomValue } from 'jotai';
import { draftIdAtom } from '../../state/editing/atoms.ts';
import { Notice } from '../../ui/feedback.tsx';

/** A draft makes no versions, which someone who has just saved in one would take for a loss. */
export function LiveOnlyNotice() {
  if (!useAtomValue(draftIdAtom)) return null;
  return <Notice>This is the history of Live. The draft's own changes are under Review.</Notice>;
}
