import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { grant } from '../admin/users/permissions.ts';
import { startTestServer } from '../testing/test-server.ts';
import { MAX_RANKED } from './search-subtrees.ts';

const { app, call, db, tokenOf } = await startTestServer();

const card = (title, more = {}) => ({
  id: 'a',
  settings: { component: 'Card' },
  text: { title },
  ...more,
});

async function save(fields, { user = 'editor', id = '' } = {}) {
  const { tree = card(fields.title), ...rest } = fields;
  const form = {
    title: 'A card',
    description: 'About it',
    product_id: 'brightpath',
    tags: 'layout',
    root_component: 'Card',
    treehash: 'not trusted',
    tree: typeof tree === 'string' ? tree : JSON.stringify(tree),
    ...rest,
  };
  const body = new FormData();
  for (const [name, value] of Object.entries(form)) body.set(name, value);
  const headers = { Authorization: `Bearer ${await tokenOf(user)}` };
  const response = await app.request(`/v1/subtrees/${id}`, {
    method: id ? 'PATCH' : 'POST',
    headers,
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

const search = (query) => call('qa', 'GET', `/v1/subtrees/?${new URLSearchParams(query)}`);
const titles = async (query) => (await search(query)).body.results?.map(({ title }) => title);

test('an entry is stored, read, counted, and edited by its creator alone', async () => {
  const { subtree } = await save({ title: ' Zebra ', tags: 'Layout, section,,layout' });
  const { id } = subtree;
  await call('qa', 'POST', `/v1/subtrees/log-download/${id}`);
  expect((await call('qa', 'GET', `/v1/subtrees/${id}`)).body.subtree).toMatchObject({
    title: 'Zebra',
    tags: ['layout', 'section'],
    tree: card(' Zebra '),
    created_id: 'editor',
    downloads: 1,
  });

  expect((await save({ title: 'Taken' }, { id, user: 'admin' })).status).toBe(403);
  await db.updateTable('subtrees').set({ created_id: 'EDITOR' }).execute();
  expect((await save({ title: 'Okapi', tree: subtree.tree }, { id })).subtree).toMatchObject({
    title: 'Okapi',
    downloads: 1,
  });
  expect(await titles({ text: 'okapi' })).toEqual(['Okapi']);
  expect((await call('qa', 'GET', '/v1/subtrees/nope')).status).toBe(404);
  expect((await call('qa', 'POST', '/v1/subtrees/log-download/nope')).status).toBe(404);
});

test('a duplicate is refused, whatever its ids, labels, key order or wrapping', async () => {
  const { subtree } = await save({
    title: 'First',
    tree: card('Same', { slotMap: { 9: [], 10: [card('In')] } }),
  });
  const twin = {
    slotMap: { 9: [], 10: [card('In', { id: 'c' })] },
    text: { title: 'Same' },
    settings: { _editor: { nodeLabel: 'Mine' }, component: 'Card' },
  };
  const tree = `\ufeff\`\`\`json\r\n${JSON.stringify(twin, null, 2)}\r\n\`\`\`\r\n`;
  const refusal = { status: 400, meta: { message: 'This is already in the library, as "First".' } };
  expect(await save({ tree })).toMatchObject(refusal);
  expect(await save({ tree }, { id: 'subtree-exit-ticket' })).toMatchObject(refusal);

  const hashed =
    '{"settings":{"component":"Card"},"slotMap":{"10":[{"settings":{"component":"Card"},"text":{"title":"In"}}],"9":[]},"text":{"title":"Same"}}';
  expect(
    await db.selectFrom('subtrees').select('treehash').where('id', '=', subtree.id).execute(),
  ).toEqual([{ treehash: createHash('sha1').update(hashed).digest('hex') }]);
});

test.each([
  [{ title: ' ' }, 'Title must not be empty'],
  [{ title: 'x'.repeat(201) }, 'Title must be at most 200'],
  [{ description: '' }, 'Description must not be empty'],
  [{ tags: ' , ' }, 'At least one tag is required'],
  [{ tags: 'cats' }, 'cannot have the tag "cats"'],
  [{ tags: 'preset,layout' }, 'A preset cannot have the tag "layout"'],
  [{ tree: { text: {} } }, 'Root component not detected'],
  [{ tree: '{\n  "a" 1}' }, 'Line 2, column 7'],
  [{ tree: card('\0') }, 'holds a NUL'],
  [{ tree: [card('a'), card('b')] }, 'one root node'],
  [{ root_component: 'Hero' }, 'root_component must be "Card"'],
  [{ product_id: 'nope' }, 'no app with the id "nope"'],
])('%j is refused with its cause', async (fields, cause) => {
  const { status, meta } = await save(fields);
  expect([status, meta.message]).toEqual([400, expect.stringContaining(cause)]);
});

test.each([
  'fracton',
  'FRACT',
  'fraction',
  'frcations',
  'fractions compairng',
  ' Fráctions! ',
  "fractions' & (:*",
])('%j finds Fractions', async (text) =>
  expect(await titles({ text })).toEqual(['Comparing fractions']),
);

test('titles rank above descriptions and content, and then downloads decide', async () => {
  await save({ title: 'Zebra A' });
  const { subtree } = await save({ title: 'Zebra B' });
  await save({ title: 'Zebra C' });
  await save({ title: 'Described', description: 'Zebras' });
  await save({ title: 'Inside', tree: card('A zebra') });
  await call('qa', 'POST', `/v1/subtrees/log-download/${subtree.id}`);
  expect(await titles({ text: 'zebra' })).toEqual([
    'Zebra B',
    'Zebra C',
    'Zebra A',
    'Described',
    'Inside',
  ]);

  await save({ title: 'Дроби и 分数' });
  for (const text of ['ДРОБ', 'дрори', '分数'])
    expect(await titles({ text })).toEqual(['Дроби и 分数']);
});

test('filters narrow, presets stand apart, and nothing found is a 404', async () => {
  expect(await titles({ tags: 'section,forms' })).toEqual(['Exit ticket']);
  expect(await titles({ tags: 'navigation', root_component: 'Row' })).toEqual(['Where next']);
  expect(await titles({ tags: 'preset', root_component: 'Card', text: 'dark' })).toEqual([
    'Spotlight card',
  ]);
  for (const query of [
    { text: 'spotlight' },
    { text: '%' },
    { text: 'xylophone' },
    { tags: 'modal', product_id: 'brightpath' },
  ]) {
    expect((await search(query)).status).toBe(404);
  }
  expect((await search({ text: ' ', tags: '' })).status).toBe(400);

  const { subtree } = await save({
    tags: 'preset',
    tree: card('Mine', { slotMap: { content: [] } }),
  });
  expect(subtree.tree).toEqual({ settings: { component: 'Card' }, text: { title: 'Mine' } });
});

test('pages hold 8, and an old title or a new entry still leads among more matches than are ranked', async () => {
  const first = (await search({ tags: 'section' })).body;
  expect(first).toMatchObject({
    pagination: { page: 1, per_page: 8, total_records: 9 },
    has_more: false,
  });
  expect(await titles({ tags: 'section', page: 2 })).toEqual(['Video with class progress']);

  await save({ title: 'Zebra' });
  const { subtree } = await save({ title: 'Other', description: 'Zebra' });
  await sql`
    insert into subtrees (id, treehash, title, description, tags, is_preset, root_component, tree,
      title_words, all_words, created_by, created_id, updated_id)
    select n, n, title, description, tags, is_preset, root_component, tree,
      title_words, all_words, created_by, created_id, updated_id
    from subtrees, generate_series(1, 300) as n where id = ${subtree.id}`.execute(db);
  const { body } = await search({ text: 'zebra' });
  expect(body).toMatchObject({ pagination: { total_records: MAX_RANKED }, has_more: true });
  expect(body.results[0].title).toBe('Zebra');

  await save({ title: 'Other again', description: 'Other' });
  expect((await titles({ text: 'other' }))[0]).toBe('Other again');
});

test('an editor of one app makes entries of that app or of none, and moves none to or from another', async () => {
  await grant(db, 'qa', ['content.edit'], 'story-trail');
  const saveIn = (product_id, id = '') =>
    save({ title: `In ${product_id}`, product_id }, { user: 'qa', id });
  const { id } = (await saveIn('story-trail')).subtree;
  const refusal = 'This needs the content.edit permission for Brightpath.';
  expect((await saveIn('')).status).toBe(200);
  expect((await saveIn('brightpath')).meta.message).toBe(refusal);
  expect((await saveIn('brightpath', id)).meta.message).toBe(refusal);

  await db.updateTable('subtrees').set({ product_id: 'brightpath' }).where('id', '=', id).execute();
  expect((await saveIn('story-trail', id)).meta.message).toBe(refusal);
});
