import { selectAssets, toAssets } from '../assets/read-assets.ts';
import { anyOf } from '../db/any-of.ts';
import type { Handlers } from '../handler.ts';

export const sectionHandlers = {
  readAssets: async ({ ids }, { db }) => ({
    assets: await toAssets(selectAssets(db).where('asset.id', '=', anyOf(ids)).orderBy('asset.id')),
  }),
} satisfies Partial<Handlers>;
