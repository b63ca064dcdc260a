import { sql } from 'kysely';
import { ApiError } from '../../api/index.ts';

const MAX_SEARCH = { words: 32, length: 500 };

/** Text for a `like` pattern, in which it then stands only for itself. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** The different words of a search. Past the limits, a 400. */
export function searchWords(text: string): string[] {
  const words = [...new Set(text.split(/\s+/).filter(Boolean))];
  if (words.length <= MAX_SEARCH.words && words.join(' ').length <= MAX_SEARCH.length) return words;
  throw new ApiError(
    400,
    `A search may have at most ${MAX_SEARCH.words} words and ${MAX_SEARCH.length} characters.`,
  );
}

/** For `ilike all(...)`: one pattern for each word that must appear. */
export function wordPatterns(text: string): string[] {
  return searchWords(text).map((word) => `%${escapeLike(word)}%`);
}

/** For `where(column, '=', anyOf(ids))`: one parameter however many ids, and none is fine too. */
export function anyOf(values: readonly string[]) {
  return sql<string>`any(${values}::text[])`;
}
