import { Lock } from 'lucide-react';
import type { Allowance } from '../data/use-operation.ts';
import { Notice } from '../ui/feedback.tsx';

export function lockReason(needs: readonly string[]): string {
  return `Needs the ${needs.join(' or ')} permission`;
}

/** The `hint` for a control: why it is locked, or nothing when it is not. */
export function lockHint({ permitted, needs }: Omit<Allowance, 'enabled'>): string | undefined {
  return permitted ? undefined : lockReason(needs);
}

/** Says why the controls around it are locked. Give it the `needs` of `useOperation`. */
export function PermissionLock({ needs }: { needs: readonly string[] }) {
  return (
    <Notice tone="warning" icon={Lock}>
      <strong>Locked.</strong> {lockReason(needs)}.
    </Notice>
  );
}
