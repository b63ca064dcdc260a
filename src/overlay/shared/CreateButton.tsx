import { useAtomValue, useSetAtom } from 'jotai';
import { Plus } from 'lucide-react';
import type { JsonObject } from '../../model/index.ts';
import { openPanelAtom } from '../state/panels.ts';
import { useAllowance } from '../state/reads/allowance.tsx';
import { panelsAtom } from '../state/registry.ts';
import { Button } from '../ui/Button.tsx';
import { useLock } from './PermissionLock.tsx';

interface CreateButtonProps {
  panel: string;
  props?: JsonObject;
  /** Leaves out the icon, for one that stands after another in a row. */
  isPlain?: boolean;
  children: string;
}

/** Opens a panel that creates something. It is hidden or locked as that panel is. */
export function CreateButton({ panel, props, isPlain, children }: CreateButtonProps) {
  const open = useSetAtom(openPanelAtom);
  const allowance = useAllowance()(useAtomValue(panelsAtom).get(panel)?.operation);
  const lock = useLock(allowance);
  if (!allowance.enabled) return null;
  return (
    <Button icon={isPlain ? undefined : Plus} onClick={() => open(panel, props)} {...lock?.button}>
      {children}
    </Button>
  );
}
