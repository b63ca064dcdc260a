import type { Db } from '../db/tables.ts';
import { invalidField } from '../refuse-problems.ts';

/** The app that a record's `product_id` names. */
export async function requireApp(db: Db, id: string) {
  const app = await db
    .selectFrom('apps')
    .select(['id', 'code'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!app) throw invalidField('product_id', `There is no app with the id "${id}".`);
  return app;
}
