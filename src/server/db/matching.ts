import { sql } from 'kysely';

/** Text for a `like` pattern, in which it then stands only for itself. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** For `ilike all(...)`: one pattern for each word that must appear. */
export function wordPatterns(text: string): string[] {
  return text
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => `%${escapeLike(word)}%`);
}

/** For `where(column, '=', anyOf(ids))`: one parameter however many ids, and none is fine too. */
export function anyOf(values: readonly string[]) {
  return sql<string>`any(${values}::text[])`;
}
