import { compose, indexAssets } from '../../../model/index.ts';
import { toAssets, toDrawnSections } from '../../content/assets/read-assets.ts';
import type { Handlers } from '../../http/handler.ts';
import { countReach } from './count-reach.ts';
import { readSources } from './read-sources.ts';

export const pageHandlers = {
  async readPage(route, { db, user }) {
    const { plan, assets } = await readSources(db, route, user, toDrawnSections);
    return { page: compose(plan, indexAssets(assets)) };
  },

  async readPageSources(route, { db, user }) {
    const { plan, assets } = await readSources(db, route, user, toAssets);
    return { plan, assets, reach: await countReach(db, plan, assets) };
  },
} satisfies Partial<Handlers>;
