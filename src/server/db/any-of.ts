import { sql } from 'kysely';

/** For `where(column, '=', anyOf(ids))`: one parameter however many ids, and none is fine too. */
export function anyOf(values: readonly string[]) {
  return sql<string>`any(${values}::text[])`;
}
