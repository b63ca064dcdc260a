import { mediaKindOf } from '../../../model/index.ts';
import { anyOf } from '../../db/matching.ts';
import { MAX_PER_PAGE, readPaged } from '../../db/read-paged.ts';
import type { Handlers } from '../../http/handler.ts';
import { findDraftsUsing, selectUsers } from '../../media/items.ts';
import { searchAssets } from '../../search/search-assets.ts';
import { abridge } from './abridge.ts';
import { choiceHandlers } from './choice-handlers.ts';
import {
  listsSection,
  requireAsset,
  selectAssets,
  toAsset,
  toAssets,
  toSummary,
} from './read-assets.ts';
import { recordHandlers } from './record-handlers.ts';

export const assetHandlers = {
  ...choiceHandlers,
  ...recordHandlers,
  async readAssets({ ids, known }, context) {
    const named = selectAssets(context.db).where('asset.id', '=', anyOf(ids));
    const assets = await toAssets(named.orderBy('asset.id'));
    return { ...(known ? await abridge(context, assets, known) : { assets }), saves_fields: true };
  },
  async listUsages({ id, page }, { db, live, draft }) {
    const asset = await requireAsset(db, id);
    const isItem = mediaKindOf(asset) !== undefined;
    const pages = isItem ? selectUsers(db, asset) : selectAssets(db).where(listsSection(id));
    const { results, pagination } = await readPaged(pages.orderBy('asset.position'), {
      page,
      per_page: MAX_PER_PAGE,
    });
    const drafts = isItem ? await findDraftsUsing(live, asset, draft) : undefined;
    return { results: results.map(toAsset).map(toSummary), pagination, drafts };
  },

  searchAssets,
} satisfies Partial<Handlers>;
