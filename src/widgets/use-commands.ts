import { useAtomValue, useStore } from 'jotai';
import { useMemo } from 'react';
import { useAllowance } from '../data/use-operation.ts';
import { commandsAtom, enabledCommandsAtom } from '../state/commands.ts';
import type { Command } from '../state/manifest.ts';
import { formatShortcut } from '../state/shortcuts.ts';
import { reportErrorAtom } from '../state/toasts.ts';
import type { MenuItem } from '../ui/Menu.tsx';
import { askForAccessAtom, lockReason } from './PermissionLock.tsx';

/** A command as it stands for this user just now. It can go straight into a menu. */
export interface OfferedCommand extends MenuItem {
  command: Command;
  icon: Command['icon'];
  /** Present while only a missing permission stands in its way. */
  askForAccess?(): void;
}

/** The commands by id, less those whose operation the host has switched off. */
export function useCommands(): ReadonlyMap<string, OfferedCommand> {
  const store = useStore();
  const commands = useAtomValue(commandsAtom);
  const applicable = useAtomValue(enabledCommandsAtom);
  const allowanceFor = useAllowance();

  return useMemo(() => {
    const offered = new Map<string, OfferedCommand>();
    for (const [id, command] of commands) {
      const { enabled, permitted, needs } = allowanceFor(command.operation);
      if (!enabled || (!permitted && command.hiddenWhenLocked)) continue;
      const applies = applicable.includes(id);
      offered.set(id, {
        command,
        label: command.title,
        icon: command.icon,
        hint: permitted ? formatShortcut(command.shortcuts?.[0]) : lockReason(needs),
        disabled: !permitted || !applies,
        askForAccess: applies && !permitted ? () => store.set(askForAccessAtom, needs) : undefined,
        async run() {
          try {
            await command.run(store);
          } catch (cause) {
            store.set(reportErrorAtom, `"${command.title}" failed.`, cause);
          }
        },
      });
    }
    return offered;
  }, [store, commands, applicable, allowanceFor]);
}
