import { sql } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import { DELETED_STATUS, isPage } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { requireAsset } from '../assets/read-assets.ts';
import { readChanges } from './read-changes.ts';
import { readTimeline } from './timeline.ts';
import { traceMoves } from './trace-moves.ts';

export const historyHandlers = {
  async readPageHistory({ id, from }, { db, live }) {
    const page = await requireAsset(db, id);
    if (!isPage(page)) throw new ApiError(422, `"${page.title}" is not a page.`);

    const { saves, sectionIds } = await readTimeline(live, id);
    const end = from === undefined ? saves.length : saves.findIndex((save) => save.id === from) + 1;
    if (from !== undefined && end === 0)
      throw new ApiError(404, `The history of "${page.title}" has no change "${from}".`);
    return {
      ...(await readChanges(live, id, saves.slice(0, end))),
      other_pages: await countOtherPages(db, id, sectionIds),
    };
  },

  async traceMoves({ id, ids, since }, { db }) {
    const asset = await requireAsset(db, id);
    return { moves: await traceMoves({ db, asset, ids, since: new Date(since) }) };
  },
} satisfies Partial<Handlers>;

async function countOtherPages(db: Db, pageId: string, sectionIds: string[]) {
  const { rows } = await sql<{ section: string; pages: number }>`
    select section, count(*)::int as pages
    from assets, unnest(section_ids) as section
    where section_ids && ${sectionIds}::text[] and section = ${anyOf(sectionIds)}
      and id <> ${pageId} and status_id <> ${DELETED_STATUS}
    group by section
  `.execute(db);
  return Object.fromEntries(rows.map(({ section, pages }) => [section, pages]));
}
