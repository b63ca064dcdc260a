import {
  type Asset,
  type Assets,
  apply,
  type Edit,
  EditRefused,
  insertItem,
  placeInLevel,
} from '../../../model/index.ts';

export interface SkippedId {
  id: string;
  reason: string;
}

/**
 * The edits that list these sections on a page, and why each of the others is left out.
 * `routePages` are all the route's levels: a section that one of them lists would be drawn twice.
 */
export function linkSections(
  assets: Assets,
  pageId: string,
  ids: readonly string[],
  routePages: readonly Asset[],
): { edits: Edit[]; skipped: SkippedId[] } {
  const edits: Edit[] = [];
  const skipped: SkippedId[] = [];
  let current = assets;

  for (const id of ids) {
    const holder = routePages.find((page) => page.section_ids.includes(id));
    if (holder || !assets.has(id)) {
      const reason = holder ? `Present already, in ${holder.title}.` : 'Nothing has this id.';
      skipped.push({ id, reason });
      continue;
    }
    try {
      const edit = insertItem(current, placeInLevel(assets, pageId), { id });
      current = apply(current, [edit]);
      edits.push(edit);
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      skipped.push({ id, reason: error.message });
    }
  }
  return { edits, skipped };
}
