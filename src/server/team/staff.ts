import type { Person } from '../../api/operations/access.ts';
import type { Db } from '../db/tables.ts';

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
