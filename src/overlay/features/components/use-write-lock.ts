import { lockProps } from '../../shared/PermissionLock.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';

/** How controls that write edits stand: hidden unless `enabled`, else `disabled` with a `hint` why. */
export function useWriteLock() {
  const { enabled, permitted, needs } = useOperation('saveEdits');
  return { enabled, ...lockProps({ permitted, needs }) };
}
