import { useAtomValue, useSetAtom } from 'jotai';
import { Plus } from 'lucide-react';
import { useAllowance } from '../../../data/use-operation.ts';
import type { JsonObject } from '../../../model/index.ts';
import { openPanelAtom } from '../../../state/panels.ts';
import { panelsAtom } from '../../../state/registry.ts';
import { Button } from '../../../ui/Button.tsx';
import { lockHint } from '../../../widgets/PermissionLock.tsx';

interface CreateButtonProps {
  panel: 'create-page' | 'create-asset';
  props?: JsonObject;
  children: string;
}

/** Opens a panel that creates something. It is hidden or locked as that panel is. */
export function CreateButton({ panel, props, children }: CreateButtonProps) {
  const open = useSetAtom(openPanelAtom);
  const { enabled, permitted, needs } = useAllowance()(
    useAtomValue(panelsAtom).get(panel)?.operation,
  );
  if (!enabled) return null;
  return (
    <Button
      icon={Plus}
      disabled={!permitted}
      hint={lockHint({ permitted, needs })}
      onClick={() => open(panel, props)}
    >
      {children}
    </Button>
  );
}
