import { useOperation } from '../../data/use-operation.ts';
import { lockProps } from '../../widgets/PermissionLock.tsx';

/** How controls that write edits stand: hidden unless `enabled`, else `disabled` with a `hint` why. */
export function useWriteLock() {
  const { enabled, permitted, needs } = useOperation('saveEdits');
  return { enabled, ...lockProps({ permitted, needs }) };
}
