import { ApiError } from '../../../api/index.ts';
import { FAMILY_RULES } from '../../../model/content/product-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import type { Handlers } from '../../http/handler.ts';
import { refuseProblems } from '../../http/refuse-problems.ts';
import { requirePermission } from '../users/permissions.ts';
import { listByName } from './list-by-name.ts';

const noFamily = (id: string) => new ApiError(404, `There is no app family with the id "${id}".`);

/** A family belongs to no one app, so changing one takes the permission for all apps. */
export const familyHandlers = {
  listFamilies: (listing, { db }) => listByName(db.selectFrom('app_families').selectAll(), listing),

  readFamily: async ({ id }, { db }) => ({
    family: await db
      .selectFrom('app_families')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => noFamily(id)),
  }),

  async createFamily({ request_key, name }, { db, user }) {
    await requirePermission({ db, user }, 'catalog.edit', null);
    refuseProblems(checkRecord(FAMILY_RULES, { name }));
    const family = { id: await idForRequest(db, user, request_key, ['family']), name: name.trim() };
    await db
      .insertInto('app_families')
      .values(family)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(family))
      .execute();
    return { family };
  },

  async updateFamily({ id, name }, { db, user }) {
    await requirePermission({ db, user }, 'catalog.edit', null);
    refuseProblems(checkRecord(FAMILY_RULES, { name }));
    const family = await db
      .updateTable('app_families')
      .set({ name: name.trim() })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow(() => noFamily(id));
    return { family };
  },
} satisfies Partial<Handlers>;
