import { atom } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { isEqual } from '../../model/index.ts';
import type { Command, PanelDefinition } from './manifest.ts';
import { togglePanelAtom } from './panels.ts';
import { featuresAtom } from './registry.ts';

/** A locked panel still opens, to say what it needs. */
function commandsFor({ key, title, icon, menu, badge, operation }: PanelDefinition): Command[] {
  const run: Command['run'] = (store) => store.set(togglePanelAtom, key);
  return icon ? [{ id: key, title, icon, menu, badge, operation, whenLocked: 'runs', run }] : [];
}

/** Every command by id: the features' own, and one for each panel that has an icon. */
export const commandsAtom = atom((get) => {
  const commands = get(featuresAtom).flatMap(({ panels = [], commands: own = [] }) => [
    ...panels.flatMap(commandsFor),
    ...own,
  ]);
  return new Map(commands.map((command) => [command.id, command]));
});

const enabledIdsAtom = atom((get) =>
  [...get(commandsAtom).values()]
    .filter(({ enabled }) => !enabled || get(enabled))
    .map(({ id }) => id),
);

/** The ids of the commands that apply just now. */
export const enabledCommandsAtom = selectAtom(enabledIdsAtom, (ids) => ids, isEqual);
