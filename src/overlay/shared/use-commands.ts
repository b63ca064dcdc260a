import { atom, useAtomValue, useStore } from 'jotai';
import { useMemo } from 'react';
import type { Store } from '../state/atoms.ts';
import { commandsAtom, enabledCommandsAtom } from '../state/commands.ts';
import type { Command } from '../state/manifest.ts';
import { type Allowance, useAllowance } from '../state/reads/allowance.tsx';
import { formatShortcut } from '../state/shortcuts.ts';
import { reportErrorAtom, watchAttempt } from '../state/toasts.ts';
import type { MenuItem } from '../ui/Menu.tsx';
import { askForAccessAtom, lockReason } from './PermissionLock.tsx';

/** A command as it stands for this user just now. It can go straight into a menu. */
export interface OfferedCommand extends MenuItem {
  command: Command;
  icon: Command['icon'];
  /** Present while only a missing permission stands in its way. */
  askForAccess?(): void;
}

const alwaysAtom = atom(true);

/** The commands by id, less those that are not on offer. */
export function useCommands(): ReadonlyMap<string, OfferedCommand> {
  const store = useStore();
  const commands = useAtomValue(commandsAtom);
  const applicable = useAtomValue(enabledCommandsAtom);
  const allowanceFor = useAllowance();

  return useMemo(() => {
    const offers = new Map<string, OfferedCommand>();
    for (const [id, command] of commands) {
      const allowance = allowanceFor(command.operation);
      const offered = offer(store, command, allowance, applicable.includes(id));
      if (offered) offers.set(id, offered);
    }
    return offers;
  }, [store, commands, applicable, allowanceFor]);
}

/** One command, if it is on offer. No change to another re-renders the caller. */
export function useCommand(id: string): OfferedCommand | undefined {
  const store = useStore();
  const command = useAtomValue(commandsAtom).get(id);
  const applies = useAtomValue(command?.enabled ?? alwaysAtom);
  const allowance = useAllowance()(command?.operation);
  return command && offer(store, command, allowance, applies);
}

/** Undefined for a command whose operation the host has switched off, or that hides when locked. */
function offer(
  store: Store,
  command: Command,
  { enabled, needs, ...allowance }: Allowance,
  applies: boolean,
): OfferedCommand | undefined {
  const permitted = allowance.permitted || command.whenLocked === 'runs';
  if (!enabled || (!permitted && command.whenLocked === 'hidden')) return undefined;
  return {
    command,
    label: command.title,
    icon: command.icon,
    hint: permitted ? formatShortcut(command.shortcuts?.[0]) : lockReason(needs),
    disabled: !permitted || !applies,
    askForAccess: applies && !permitted ? () => store.set(askForAccessAtom, needs) : undefined,
    async run() {
      try {
        await watchAttempt(store.set, command.id, (async () => command.run(store))());
      } catch (cause) {
        store.set(reportErrorAtom, `"${command.title}" failed.`, cause);
      }
    },
  };
}
