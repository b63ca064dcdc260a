import { ApiError } from '../../../api/index.ts';
import { MEDIA_GROUP_RULES, mediaGroupCode } from '../../../model/content/product-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import type { Handlers } from '../../http/handler.ts';
import { refuseProblems } from '../../http/refuse-problems.ts';
import { requirePermission } from '../users/permissions.ts';
import { listByName } from './list-by-name.ts';
import { requireApp } from './require-app.ts';

const noGroup = (id: string) => new ApiError(404, `There is no media group with the id "${id}".`);

export const mediaGroupHandlers = {
  async listMediaGroups({ product_id, ...listing }, { db }) {
    const all = db.selectFrom('media_groups').selectAll();
    const groups = product_id ? all.where('product_id', '=', product_id) : all;
    return { media_groups: await listByName(groups, listing) };
  },

  async readMediaGroup({ id }, { db }) {
    const groups = db.selectFrom('media_groups').selectAll().where('id', '=', id);
    const media_groups = await listByName(groups, {});
    if (media_groups.results.length === 0) throw noGroup(id);
    return { media_groups };
  },

  async createMediaGroup({ request_key, ...input }, { db, user }) {
    refuseProblems(checkRecord(MEDIA_GROUP_RULES, input));
    const app = await requireApp(db, input.product_id);
    await requirePermission({ db, user }, 'catalog.edit', app.id);
    const id = await idForRequest(db, user, request_key, ['media group', app.id]);
    const fields = {
      ...input,
      name: input.name.trim(),
      friendly_name: input.friendly_name.trim(),
      code: mediaGroupCode(app.code, input.name, id),
    };
    const media_group = await db
      .insertInto('media_groups')
      .values({ id, ...fields })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
      .returningAll()
      .executeTakeFirstOrThrow();
    return { media_group };
  },

  async updateMediaGroup({ id, name, friendly_name, is_active }, { db, user }) {
    refuseProblems(checkRecord(MEDIA_GROUP_RULES, { name, friendly_name }));
    const { product_id } = await db
      .updateTable('media_groups')
      .set({ name: name.trim(), friendly_name: friendly_name.trim(), is_active })
      .where('id', '=', id)
      .returning('product_id')
      .executeTakeFirstOrThrow(() => noGroup(id));
    await requirePermission({ db, user }, 'catalog.edit', product_id);
    return {};
  },
} satisfies Partial<Handlers>;
