import {
  type Assets,
  COMPONENT_SUBTYPE,
  isOutlet,
  newAsset,
  SECTION_TYPE,
} from '../content/asset.ts';
import { placeOf } from '../edits/build.ts';
import type { Place } from '../edits/edit.ts';
import { compose, type PagePlan } from './compose.ts';
import { LEVELS, type Level } from './levels.ts';

const PROBE = newAsset({
  id: '\0',
  product_id: '',
  title: '',
  type: SECTION_TYPE,
  subtype: COMPONENT_SUBTYPE,
  tree: { id: '' },
});

/**
 * Where a new section has to be listed to be drawn just before the page's section number `gap`.
 * Several levels may meet in one gap, an empty one among them. The innermost is chosen, since a
 * change to it reaches the fewest pages.
 */
export function placeForGap(
  plan: PagePlan,
  assets: Assets,
  gap: number,
): (Place & { level: Level }) | undefined {
  const { sections, levels } = compose(plan, assets);
  const [above, below] = [sections[gap - 1], sections[gap]];

  for (const level of LEVELS.toReversed()) {
    const page = assets.get(levels[level] ?? '');
    if (!page) continue;
    const candidates = [
      ...(above?.owner === page.id ? [placeOf(assets, { asset: page.id }, above.id).before] : []),
      ...(below?.owner === page.id ? [below.id] : []),
      page.section_ids[0] ?? null,
      null,
    ];

    const before = candidates.find((sibling) => {
      const index = sibling === null ? page.section_ids.length : page.section_ids.indexOf(sibling);
      const probed = { ...page, section_ids: page.section_ids.toSpliced(index, 0, PROBE.id) };
      return (
        compose(plan, new Map(assets).set(PROBE.id, PROBE).set(page.id, probed)).sections[gap]
          ?.id === PROBE.id
      );
    });
    if (before !== undefined) return { asset: page.id, before, level };
  }
  return undefined;
}

/**
 * Where a section goes when only its level is chosen: last, but before the outlet, since what
 * follows an outlet is a footer.
 */
export function placeInLevel(assets: Assets, pageId: string): Place {
  const listed = assets.get(pageId)?.section_ids.flatMap((id) => assets.get(id) ?? []);
  return { asset: pageId, before: listed?.find(isOutlet)?.id ?? null };
}
