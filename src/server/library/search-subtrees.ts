import { type RawBuilder, sql } from 'kysely';
import { PRESET_TAG } from '../../model/subtree-rules.ts';
import type { Db } from '../db/tables.ts';
import { likelyWords, typoKeysOf, wordsOf } from './words.ts';

/** A search ranks this many of the newest matches, and as many of the newest matching titles. */
export const MAX_RANKED = 200;
const MAX_TERMS = 12;
const MAX_CORRECTIONS = 8;

export interface Search {
  text: string;
  /** An entry must have them all. */
  tags: string[];
  product_id?: string;
  root_component?: string;
}

export interface Matches {
  /** The best first. */
  ids: string[];
  hasMore: boolean;
}

/** Finds entries that hold every word or its start. If none does, typos are corrected. */
export async function findSubtrees(db: Db, search: Search): Promise<Matches> {
  if (search.text === '') return rank(db, search);
  const words = wordsOf(search.text).slice(0, MAX_TERMS);
  if (words.length === 0) return { ids: [], hasMore: false };

  const asTyped = await rank(db, search, toQuery(words));
  if (asTyped.ids.length > 0) return asTyped;

  const known = await db
    .selectFrom('subtree_words')
    .select('word')
    .where('typo_keys', '&&', sql<string[]>`${words.flatMap(typoKeysOf)}::text[]`)
    .execute();
  if (known.length === 0) return asTyped;
  const candidates = known.map(({ word }) => word);
  const correct = (word: string) =>
    typoKeysOf(word).length > 0 ? likelyWords(word, candidates).slice(0, MAX_CORRECTIONS) : [];
  return rank(db, search, toQuery(words, correct));
}

/** A tsquery. Words hold only letters and digits, so none can be taken for an operator. */
function toQuery(words: string[], correct: (word: string) => string[] = () => []) {
  const terms = words.map((word) => {
    const spellings = [`${word}:*`, ...correct(word)].join(' | ');
    return sql`(to_tsquery('simple', ${spellings}) || to_tsquery('english', ${word}))`;
  });
  return sql`(${sql.join(terms, sql` && `)})`;
}

async function rank(db: Db, search: Search, query?: RawBuilder<unknown>): Promise<Matches> {
  const { tags, product_id, root_component } = search;
  let newest = db
    .selectFrom('subtrees')
    .select(['id', 'position', 'downloads', 'all_words'])
    .where('is_preset', '=', tags.includes(PRESET_TAG))
    .orderBy('position', 'desc')
    .limit(MAX_RANKED + 1);
  if (tags.length > 0) newest = newest.where('tags', '@>', sql<string[]>`${tags}::text[]`);
  if (product_id) newest = newest.where('product_id', '=', product_id);
  if (root_component) newest = newest.where('root_component', '=', root_component);

  const matching = (column: string) => newest.where(sql<boolean>`${sql.ref(column)} @@ ${query}`);
  const candidates = query
    ? sql`${matching('title_words')} union all ${matching('all_words')}`
    : sql`${newest}`;
  const { rows } = await sql<{ id: string }>`
    select id from (${candidates}) as candidates
    order by ${query ? sql`ts_rank(all_words, ${query}) desc,` : sql``} downloads desc, position desc
  `.execute(db);

  const ids = [...new Set(rows.map(({ id }) => id))];
  return { ids: ids.slice(0, MAX_RANKED), hasMore: ids.length > MAX_RANKED };
}
