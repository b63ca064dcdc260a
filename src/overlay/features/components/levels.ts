import { atom } from 'jotai';
import { type Asset, LEVELS, type Level } from '../../../model/index.ts';
import { tabAtom } from '../../state/atoms.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';

export const INNERMOST_FIRST = LEVELS.toReversed();

/** The levels that this route has, each with its page, the innermost first. */
export const presentLevelsAtom = atom((get): { level: Level; page: Asset }[] =>
  INNERMOST_FIRST.flatMap((level) => {
    const page = get(assetsAtom).get(get(pageAtom)?.levels[level] ?? '');
    return page ? [{ level, page }] : [];
  }),
);

const choiceAtom = tabAtom<{ path?: string; level?: Level }>('listed-level', {});

/** The level whose sections are listed. Each route starts at its innermost. */
export const listedLevelAtom = atom(
  (get): Level => {
    const { path, level } = get(choiceAtom);
    const chosen = path === get(pageAtom)?.path ? level : undefined;
    return chosen ?? get(presentLevelsAtom)[0]?.level ?? 'page';
  },
  (get, set, level: Level) => set(choiceAtom, { path: get(pageAtom)?.path, level }),
);
