import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { ApiError, type User } from '../../api/index.ts';
import { hashedTextOf, PRESET_TAG } from '../../model/components/subtree-rules.ts';
import { type NodeSketch, plainTextOf } from '../../model/index.ts';
import { requireApp } from '../admin/products/require-app.ts';
import { lockByName } from '../db/lock.ts';
import type { Db } from '../db/tables.ts';
import { typoKeysOf, wordsOf } from './words.ts';

/** How many words of a tree's own text can be searched for. */
const MAX_CONTENT_WORDS = 200;

/** What an entry's author says about it. */
export interface Entry {
  title: string;
  description: string;
  tags: string[];
  product_id?: string;
  tree: NodeSketch;
}

export async function insertSubtree(db: Db, id: string, entry: Entry, user: User, downloads = 0) {
  const columns = await prepare(db, id, entry, user);
  await db
    .insertInto('subtrees')
    .values({ ...columns, id, downloads, created_id: user.id, created_by: user.full_name })
    .execute();
}

export async function updateSubtree(db: Db, id: string, entry: Entry, user: User) {
  const columns = await prepare(db, id, entry, user);
  await db
    .updateTable('subtrees')
    .set({ ...columns, updated_date: sql`now()` })
    .where('id', '=', id)
    .execute();
}

/** Refuses a duplicate or an unknown app, makes the entry's words known, and gives its columns. */
async function prepare(db: Db, id: string, entry: Entry, user: User) {
  const { title, description, tags, product_id, tree } = entry;
  if (product_id) await requireApp(db, product_id, (message) => new ApiError(400, message));

  // The hash is worked out again here, so that no client can slip a duplicate past it.
  const treehash = createHash('sha1').update(hashedTextOf(tree)).digest('hex');
  const is_preset = tags.includes(PRESET_TAG);
  await lockByName(db, 'library');
  const twin = await db
    .selectFrom('subtrees')
    .select('title')
    .where(sql`treehash || is_preset::text`, '=', `${treehash}${is_preset}`)
    .where('id', '!=', id)
    .executeTakeFirst();
  if (twin) throw new ApiError(400, `This is already in the library, as "${twin.title}".`);

  const root_component = tree.settings?.component ?? '';
  const componentWords = root_component.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const inTitle = wordsOf(title);
  const inDetails = wordsOf([description, ...tags, root_component, componentWords].join(' '));
  const inContent = wordsOf(textsIn(tree).join(' ')).slice(0, MAX_CONTENT_WORDS);
  await learnWords(db, [...inTitle, ...inDetails, ...inContent]);

  return {
    title,
    description,
    tags,
    is_preset,
    product_id: product_id || null,
    root_component,
    treehash,
    tree: JSON.stringify(tree),
    title_words: toVector(inTitle, 'A'),
    all_words: sql<string>`${toVector(inTitle, 'A')} || ${toVector(inDetails, 'C')} || ${toVector(inContent, 'D')}`,
    updated_id: user.id,
  };
}

function textsIn({ text = {}, slotMap = {} }: NodeSketch): string[] {
  return [
    ...Object.values(text).map(plainTextOf),
    ...Object.values(slotMap).flat().flatMap(textsIn),
  ];
}

/** Each word as it is, for prefixes, and its English stem, for plurals and the like. */
function toVector(words: string[], weight: 'A' | 'C' | 'D') {
  const text = words.join(' ');
  return sql<string>`setweight(to_tsvector('simple', ${text}) || to_tsvector('english', ${text}), ${sql.lit(weight)})`;
}

async function learnWords(db: Db, words: string[]) {
  const rows = [...new Set(words)]
    .map((word) => ({ word, typo_keys: typoKeysOf(word) }))
    .filter(({ typo_keys }) => typo_keys.length > 0);
  if (rows.length === 0) return;
  await db
    .insertInto('subtree_words')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
