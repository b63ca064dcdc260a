import { ApiError } from '../../../api/index.ts';
import { readPagedIfAsked } from '../../db/read-paged.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handlers } from '../../http/handler.ts';
import { readAppSchemas } from './schemas.ts';

/** What the forms offer to choose from. */
export const choiceHandlers = {
  async listApps({ page }, { db }) {
    const all = db
      .selectFrom('apps')
      .select(['id', 'sur_id', 'code', 'display_name', 'status_id'])
      .orderBy('position');
    const { results, pagination } = await readPagedIfAsked(all, page);
    const apps = results.map(({ status_id, ...app }) => ({ ...app, status: { id: status_id } }));
    return { apps, pagination };
  },

  listLanguages: async (_, { db }) => ({
    languages: await db.selectFrom('languages').selectAll().orderBy('name').execute(),
  }),

  async listAppMediaGroups({ surId, page }, { db }) {
    const app = await db
      .selectFrom('apps')
      .select('id')
      .where('sur_id', '=', surId)
      .executeTakeFirst();
    if (!app) throw new ApiError(404, `No app has the service usage right "${surId}".`);
    const groups = db.selectFrom('media_groups').selectAll().where('product_id', '=', app.id);
    const { results, pagination } = await readPagedIfAsked(
      groups.orderBy('name').orderBy('id'),
      page,
    );
    return { media_groups: results, pagination };
  },

  listStatuses: async (_, { db }) => ({
    statuses: await db.selectFrom('asset_statuses').selectAll().orderBy('id').execute(),
  }),

  listAssetTypes: async (_, { db }) => ({
    types: await db.selectFrom('asset_types').selectAll().orderBy('id').execute(),
  }),

  async listAssetSubtypes({ typeId }, { db }) {
    const sub_types = await db
      .selectFrom('asset_subtypes')
      .select(['id', 'name'])
      .where((row) => row(row.cast<string>('type_id', 'text'), '=', typeId))
      .orderBy('id')
      .execute();
    if (sub_types.length === 0) throw new ApiError(404, `There is no asset type "${typeId}".`);
    return { sub_types };
  },

  async readSchema({ name, app }, { db, user }) {
    const audience = await findAudience(db, app, user);
    const schemaOf = await readAppSchemas(db, audience.app.id);
    return { schema: schemaOf(name) };
  },
} satisfies Partial<Handlers>;
