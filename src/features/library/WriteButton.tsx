import type { ComponentProps } from 'react';
import { useAllowance } from '../../data/use-operation.ts';
import { Button } from '../../ui/Button.tsx';
import { lockHint } from '../../widgets/PermissionLock.tsx';

/** A button that changes the page. It is hidden or locked as saving is. */
export function WriteButton({ disabled, hint, ...props }: ComponentProps<typeof Button>) {
  const allowance = useAllowance()('saveEdits');
  if (!allowance.enabled) return null;
  return (
    <Button
      {...props}
      disabled={disabled || !allowance.permitted}
      hint={lockHint(allowance) ?? hint}
    />
  );
}
