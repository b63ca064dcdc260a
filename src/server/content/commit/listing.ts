import type { Assets, Edit } from '../../../model/index.ts';
import { EditRefused } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';
import { listsSection } from '../assets/read-assets.ts';

/**
 * Gives the check that edits of nodes land in sections that some page lists. A section that has been
 * removed, or moved into a slot, is still stored, and words saved in it would be seen by nobody.
 */
export function createListingCheck(db: Db) {
  const listers = new Map<string, string[]>();

  async function readListers(section: string): Promise<string[]> {
    const known = listers.get(section);
    if (known) return known;
    const pages = await db
      .selectFrom('assets as asset')
      .select('id')
      .where(listsSection(section))
      .execute();
    const ids = pages.map(({ id }) => id);
    listers.set(section, ids);
    return ids;
  }

  /** `assets` are as the edits leave them, and know better than the database what their pages list. */
  return async (assets: Assets, edits: readonly Edit[]) => {
    for (const id of new Set(edits.flatMap(sectionWrittenBy))) {
      const isListed =
        [...assets.values()].some((page) => page.section_ids.includes(id)) ||
        (await readListers(id)).some((page) => !assets.has(page));
      if (!isListed)
        throw new EditRefused('gone', `"${assets.get(id)?.title}" is no longer on any page.`);
    }
  };
}

function sectionWrittenBy(edit: Edit): string[] {
  if (edit.op === 'set') return edit.node === undefined ? [] : [edit.asset];
  const place = edit.op === 'insert' ? edit.at : edit.op === 'move' ? edit.to : undefined;
  return place?.slot ? [place.asset] : [];
}
