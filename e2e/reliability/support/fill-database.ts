import { sql } from 'kysely';
import { SUBTREE_TAGS } from '../../../src/model/components/subtree-rules.ts';
import { typoKeysOf } from '../../../src/server/library/words.ts';
import { createRandom, times } from './trial.ts';

const SECTIONS_PER_PAGE = 4;
const VERSIONS_PER_ASSET = 10;

/** Made-up words, of which a few are common and most are rare, as in a real language. */
export function createLanguage(random) {
  const { pick, below, chance } = createRandom();
  const syllable = () => pick('bcdfghlmnprstvw') + pick('aeiou') + (chance(0.3) ? pick('nrt') : '');
  const vocabulary = [...new Set(times(30_000, () => times(2 + below(3), syllable).join('')))];
  const word = () => vocabulary[Math.floor(vocabulary.length ** random.next()) - 1];
  return { word, words: (length) => [...new Set(times(length, word))].join(' ') };
}

/** Adds lessons `page-1` onwards to the demo's app, each with a slug, a parent and its own sections. */
export async function addAssets(db, count) {
  const pages = count / (SECTIONS_PER_PAGE + 1);
  const copyOf = (model, changes, from) => sql`
    insert into assets
    select copy.* from assets model, ${from}, jsonb_populate_record(model, jsonb_build_object(
      'position', nextval('assets_position_seq'), 'version', ${VERSIONS_PER_ASSET - 1}::int, ${changes}
    )) copy
    where model.id = ${model}`;
  const eachPage = sql`generate_series(1, ${pages}::int) page`;
  const eachPart = sql`generate_series(1, ${SECTIONS_PER_PAGE}::int) part`;
  const sectionId = sql`'section-' || page || '-' || part`;

  const statements = [
    copyOf('fractions-plan', sql`'id', ${sectionId}`, sql`${eachPage}, ${eachPart}`),
    copyOf(
      'fractions',
      sql`'id', 'page-' || page, 'title', 'Lesson ' || page, 'section_ids', array(select ${sectionId} from ${eachPart})`,
      eachPage,
    ),
    sql`insert into asset_slugs (id, asset_id, product_id, slug)
      select 'slug-' || page, 'page-' || page, 'brightpath', 'lesson-' || page from ${eachPage}`,
    sql`insert into asset_links
      select 'page-' || page / 20, 'page-' || page, 'child', page from ${eachPage} where page >= 20`,
    sql`insert into asset_versions (asset_id, version, affected_fields, snapshot, user_id, user_name)
      select asset.id, number, '{title}', model.snapshot, 'editor', 'Editor'
      from generate_series(0, ${VERSIONS_PER_ASSET - 1}::int) number, assets asset
      join asset_versions model on model.version = 1
        and model.asset_id = case when asset.tree is null then 'fractions' else 'fractions-plan' end
      where asset.id ~ '^(page|section)-\\d'`,
  ];
  for (const statement of statements) await statement.execute(db);
  return pages;
}

export async function addSubtrees(db, count) {
  const random = createRandom();
  const { words } = createLanguage(random);
  const rows = times(count, (index) => ({
    id: `subtree-${index}`,
    title: words(3),
    description: words(10),
    content: words(25),
    tag: random.chance(0.2) ? 'preset' : random.pick(SUBTREE_TAGS),
    component: `Component${random.below(30)}`,
  }));
  const vector = (column, weight) =>
    sql.raw(
      `setweight(to_tsvector('simple', ${column}) || to_tsvector('english', ${column}), '${weight}')`,
    );
  await sql`
    insert into subtrees (id, title, description, tags, is_preset, root_component, treehash, tree,
      title_words, all_words, created_by, created_id, updated_id)
    select id, title, description, array[tag], tag = 'preset', component, id,
      json_build_object('text', json_build_object('body', content)), ${vector('title', 'A')},
      ${vector('title', 'A')} || ${vector('description', 'C')} || ${vector('content', 'D')}, 'Editor', 'editor', 'editor'
    from json_to_recordset(${JSON.stringify(rows)})
      as row (id text, title text, description text, content text, tag text, component text)
  `.execute(db);

  const used = new Set(
    rows.flatMap((row) => `${row.title} ${row.description} ${row.content}`.split(' ')),
  );
  const known = [...used].map((word) => ({ word, typo_keys: typoKeysOf(word) }));
  await sql`
    insert into subtree_words select * from json_populate_recordset(null::subtree_words, ${JSON.stringify(known)})
    on conflict do nothing
  `.execute(db);
}
