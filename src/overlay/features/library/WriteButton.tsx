import type { ComponentProps } from 'react';
import { useLock } from '../../shared/PermissionLock.tsx';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { Button } from '../../ui/Button.tsx';

/** A button that changes the page. It is hidden or locked as saving is. */
export function WriteButton({ disabled, ...props }: ComponentProps<typeof Button>) {
  const allowance = useAllowance()('saveEdits');
  const lock = useLock(allowance);
  return allowance.enabled && <Button {...props} disabled={disabled && !lock} {...lock?.button} />;
}
