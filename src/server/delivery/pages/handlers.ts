import { compose, indexAssets } from '../../../model/index.ts';
import { toAssets, toDrawnSections } from '../../content/assets/read-assets.ts';
import { readAppGroupIds } from '../../content/assets/references.ts';
import type { Handlers } from '../../http/handler.ts';
import { findAudience } from '../audience.ts';
import { trimPage } from '../for-pupils.ts';
import { countReach } from './count-reach.ts';
import { listPublishedPaths } from './published-paths.ts';
import { readSources } from './read-sources.ts';

export const pageHandlers = {
  async readPage(route, { db, user }) {
    const { audience, plan, assets } = await readSources(db, route, user, toDrawnSections);
    const page = compose(plan, indexAssets(assets));
    if (!user) await trimPage(db, audience, page);
    return { page };
  },

  async listPublishedPaths({ app, page = 1 }, { db }) {
    return listPublishedPaths(db, (await findAudience(db, app, undefined)).app.id, Number(page));
  },

  async readPageSources(route, { db, user }) {
    const { plan, assets } = await readSources(db, route, user, toAssets);
    return {
      plan,
      assets,
      reach: await countReach(db, plan, assets),
      media_group_ids: await readAppGroupIds(db, plan.app),
      sends_deltas: true,
      takes_gzip: true,
    };
  },
} satisfies Partial<Handlers>;
