import { atom, useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { useMemo } from 'react';
import {
  type Asset,
  type ByLevel,
  cascadeTokens,
  LEVELS,
  type Level,
  type Theme,
  type Token,
} from '../../../model/index.ts';
import type { Lens } from '../../engine/page-view.ts';
import { assetsAtom, pageAtom, planAtom } from '../../state/editing/atoms.ts';
import { useLens } from '../../state/editing/use-lens.ts';

/** The page at each level of the route, with the theme that is attached to it. */
export type RouteThemes = { level: Level; page?: Asset; theme?: Theme }[];

const currentAtom = atom(
  (get): RouteThemes =>
    LEVELS.map((level) => {
      const page = get(assetsAtom).get(get(pageAtom)?.levels[level] ?? '');
      return {
        level,
        page,
        theme: get(planAtom)?.themes.find(({ id }) => id === page?.asset_theme?.id),
      };
    }),
);

/** The same object for as long as it says the same, since a lens made from it changes the page. */
export const routeThemesAtom = selectAtom(
  currentAtom,
  (themes) => themes,
  (a, b) =>
    a.every(({ page, theme }, index) => page === b[index]?.page && theme === b[index]?.theme),
);

/** Tokens to show in place of a stored theme's, or as a page's theme. */
export interface Trial {
  tokens: readonly Token[];
  /** They stand in for this theme wherever the route has it. */
  themeId?: string;
  /** Else they are tried at this page's level; and failing that, over all the levels. */
  pageId?: string;
}

/** Each level's tokens, with the trial in its place. */
export function tokensByLevel(
  route: RouteThemes,
  { tokens, themeId, pageId }: Trial,
): ByLevel<readonly Token[]> {
  const attached = route.filter(({ theme }) => theme && theme.id === themeId);
  const replaced =
    attached.length > 0 ? attached : route.filter(({ page }) => page && page.id === pageId);
  const byLevel: ByLevel<readonly Token[]> = {};
  for (const entry of route)
    byLevel[entry.level] = replaced.includes(entry) ? tokens : entry.theme?.tokens;
  return replaced.length > 0 ? byLevel : { ...byLevel, page: [...(byLevel.page ?? []), ...tokens] };
}

/** Repaints the page with the trial for as long as the caller is mounted. Memoize the trial. */
export function useTrial(trial: Trial | undefined) {
  const route = useAtomValue(routeThemesAtom);
  useLens(
    useMemo((): Lens | undefined => {
      const tokens = trial && cascadeTokens(tokensByLevel(route, trial));
      return tokens && ((page) => ({ ...page, tokens }));
    }, [route, trial]),
  );
}
