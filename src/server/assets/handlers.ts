import type { Handlers } from '../handler.ts';
import { choiceHandlers } from './choice-handlers.ts';
import { recordHandlers } from './record-handlers.ts';
import { searchAssets } from './search-assets.ts';

export const assetHandlers = {
  ...choiceHandlers,
  ...recordHandlers,
  listStatuses: async (_, { db }) => ({
    statuses: await db.selectFrom('asset_statuses').selectAll().orderBy('id').execute(),
  }),
  searchAssets,
} satisfies Partial<Handlers>;
