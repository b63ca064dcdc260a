import { createHash } from 'node:crypto';
import type { User } from '../../api/index.ts';
import { newId } from '../../model/index.ts';
import { lockByName } from './lock.ts';
import type { Db } from './tables.ts';

const ID_LENGTH = 20;

/**
 * The id for a record that a request creates. With an idempotency key, a repeat of the request gets
 * the same id, once the first has ended. `fixed` is what no update could put right afterwards, so a
 * repeat that differs in it is about another record.
 */
export async function idForRequest(
  db: Db,
  user: User,
  key: string | undefined,
  fixed: unknown[],
): Promise<string> {
  if (key === undefined) return newId();
  await lockByName(db, `creations by ${user.id}`);
  return idFrom([user.id, key, fixed]);
}

/** An id that is always the same for the same values, and gives none of them away. */
export function idFrom(values: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(values));
  return BigInt(`0x${hash.digest('hex')}`)
    .toString(36)
    .slice(-ID_LENGTH);
}
