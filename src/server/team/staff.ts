import type { Person } from '../../api/operations/access.ts';
import { anyOf } from '../db/matching.ts';
import type { Db } from '../db/tables.ts';
import { invalidField } from '../http/refuse-problems.ts';

/** The host's sign-in has no directory that Acetate could ask, so it remembers whom it has met. */
export async function noteStaff(db: Db, people: Person[]): Promise<void> {
  for (const { id, full_name } of people) {
    await db
      .insertInto('staff')
      .values({ id, full_name })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ full_name }))
      .execute();
  }
}

/** Someone who has a permission but has never opened the editor is known only by their id. */
export async function findPeople(db: Db, ids: string[], field: string): Promise<Person[]> {
  const known = [
    ...(await db.selectFrom('staff').selectAll().where('id', '=', anyOf(ids)).execute()),
    ...(await db
      .selectFrom('user_permissions')
      .select(['user_id as id', 'user_id as full_name'])
      .where('user_id', '=', anyOf(ids))
      .execute()),
  ];
  return ids.map((id) => {
    const person = known.find((each) => each.id === id);
    if (!person) throw invalidField(field, `No member of staff has the id "${id}".`);
    return person;
  });
}

/** Rows keep a person's name as it was when they were written. */
export const toPerson = (row: { user_id: string; user_name: string }): Person => ({
  id: row.user_id,
  full_name: row.user_name,
});
