import type { Handlers } from '../handler.ts';
import { searchAssets } from './search-assets.ts';

export const assetHandlers = {
  listStatuses: async (_, { db }) => ({
    statuses: await db.selectFrom('asset_statuses').selectAll().orderBy('id').execute(),
  }),
  searchAssets,
} satisfies Partial<Handlers>;
