import { Lock } from 'lucide-react';
import { Notice } from '../ui/feedback.tsx';

export function lockReason(needs: readonly string[]): string {
  return `Needs the ${needs.join(' or ')} permission`;
}

/** Says why the controls around it are locked. Give it the `needs` of `useOperation`. */
export function PermissionLock({ needs }: { needs: readonly string[] }) {
  return (
    <Notice tone="warning" icon={Lock}>
      <strong>Locked.</strong> {lockReason(needs)}.
    </Notice>
  );
}
