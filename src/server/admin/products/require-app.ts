import type { ApiError } from '../../../api/index.ts';
import type { Db } from '../../db/tables.ts';
import { invalidField } from '../../http/refuse-problems.ts';

/** The app that a record's `product_id` names. `refusal` makes the answer when there is none. */
export function requireApp(
  db: Db,
  id: string,
  refusal = (message: string): ApiError => invalidField('product_id', message),
) {
  return db
    .selectFrom('apps')
    .select(['id', 'code'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => refusal(`There is no app with the id "${id}".`));
}
