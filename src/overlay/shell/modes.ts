import { atom } from 'jotai';
import { Eye, FilePenLine, Radio } from 'lucide-react';
import { MODES, type Mode } from '../engine/targets.ts';
import { changeModeAtom, offeredModesAtom } from '../state/editing/modes.ts';
import type { Command, Icon } from '../state/manifest.ts';

export const MODE_LOOKS: Record<Mode, { name: string; effect: string; icon: Icon }> = {
  live: { name: 'Live', effect: 'Pupils get each change', icon: Radio },
  draft: { name: 'Draft', effect: 'Only you, until you publish', icon: FilePenLine },
  preview: { name: 'Preview', effect: 'Nothing is saved', icon: Eye },
};

export const modeCommands = MODES.map(
  (mode): Command => ({
    id: `mode-${mode}`,
    title: `Switch to ${MODE_LOOKS[mode].name}`,
    icon: MODE_LOOKS[mode].icon,
    enabled: atom((get) => get(offeredModesAtom).includes(mode)),
    run: (store) => store.set(changeModeAtom, mode),
  }),
);
