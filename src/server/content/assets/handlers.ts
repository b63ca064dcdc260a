import { anyOf } from '../../db/matching.ts';
import type { Handlers } from '../../http/handler.ts';
import { searchAssets } from '../../search/search-assets.ts';
import { choiceHandlers } from './choice-handlers.ts';
import { selectAssets, toAssets } from './read-assets.ts';
import { recordHandlers } from './record-handlers.ts';

export const assetHandlers = {
  ...choiceHandlers,
  ...recordHandlers,
  readAssets: async ({ ids }, { db }) => ({
    assets: await toAssets(selectAssets(db).where('asset.id', '=', anyOf(ids)).orderBy('asset.id')),
    saves_fields: true,
  }),
  searchAssets,
} satisfies Partial<Handlers>;
