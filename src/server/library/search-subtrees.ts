import { type RawBuilder, sql } from 'kysely';
import { PRESET_TAG } from '../../model/components/subtree-rules.ts';
import type { Db } from '../db/tables.ts';
import { likelyWords, typoKeysOf, wordsOf } from './words.ts';

/** The most matches that are taken from an index, and the most that are answered. */
export const MAX_RANKED = 200;
/** So many of the newest entries are always looked at, however many older ones match. */
const NEWEST_ENTRIES = 1000;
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
  if (search.text === '') {
    const newest = selectFiltered(db, search)
      .orderBy('position', 'desc')
      .limit(MAX_RANKED + 1);
    return rank(db, sql`${newest}`, sql`0::real`);
  }
  const words = wordsOf(search.text).slice(0, MAX_TERMS);
  if (words.length === 0) return { ids: [], hasMore: false };

  // With a limit in sight the planner would rather read the table, all of it when it guesses wrong.
  await sql`set local enable_seqscan = off`.execute(db);
  const asTyped = await findByWords(db, search, toQuery(words));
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
  return findByWords(db, search, toQuery(words, correct));
}

/** A tsquery. Words hold only letters and digits, so none can be taken for an operator. */
function toQuery(words: string[], correct: (word: string) => string[] = () => []) {
  const terms = words.map((word) => {
    const spellings = [`${word}:*`, ...correct(word)].join(' | ');
    return sql`(to_tsquery('simple', ${spellings}) || to_tsquery('english', ${word}))`;
  });
  return sql`(${sql.join(terms, sql` && `)})`;
}

function selectFiltered(db: Db, { tags, product_id, root_component }: Search) {
  let entries = db
    .selectFrom('subtrees')
    .select(['id', 'position', 'downloads', 'all_words'])
    .where('is_preset', '=', tags.includes(PRESET_TAG));
  if (tags.length > 0) entries = entries.where('tags', '@>', sql<string[]>`${tags}::text[]`);
  if (product_id) entries = entries.where('product_id', '=', product_id);
  if (root_component) entries = entries.where('root_component', '=', root_component);
  return entries;
}

/** Each source of candidates is bounded. Putting a source in order would mean reading all its matches. */
function findByWords(db: Db, search: Search, query: RawBuilder<unknown>): Promise<Matches> {
  const filtered = selectFiltered(db, search);
  const fromIndex = (column: 'title_words' | 'all_words') =>
    filtered.where(sql<boolean>`${sql.ref(column)} @@ ${query}`).limit(MAX_RANKED + 1);
  const newest = db
    .selectFrom('subtrees')
    .selectAll()
    .orderBy('position', 'desc')
    .limit(NEWEST_ENTRIES);
  // Under the table's own name, the newest entries go through the same conditions.
  const fromNewest = db
    .with('subtrees', () => newest)
    .selectFrom(fromIndex('all_words').clearLimit().as('matches'))
    .selectAll();

  // A common word is slow in the large index, and fills the answer without it.
  const candidates = sql`
    with likeliest as (${fromIndex('title_words')} union all ${fromNewest})
    select * from likeliest
    union all
    select * from ${fromIndex('all_words')} as others
    where (select count(distinct id) from likeliest) <= ${MAX_RANKED}`;
  return rank(db, candidates, sql`ts_rank(all_words, ${query})`);
}

async function rank(
  db: Db,
  candidates: RawBuilder<unknown>,
  score: RawBuilder<unknown>,
): Promise<Matches> {
  const { rows } = await sql<{ id: string }>`
    select id from (${candidates}) as candidates
    order by ${score} desc, downloads desc, position desc
  `.execute(db);

  const ids = [...new Set(rows.map(({ id }) => id))];
  return { ids: ids.slice(0, MAX_RANKED), hasMore: ids.length > MAX_RANKED };
}
