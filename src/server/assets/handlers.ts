import type { Handlers } from '../handler.ts';

export const assetHandlers = {
  listStatuses: async (_, { db }) => ({
    statuses: await db.selectFrom('asset_statuses').selectAll().orderBy('id').execute(),
  }),
} satisfies Partial<Handlers>;
