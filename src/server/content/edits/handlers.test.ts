import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db, stored, storedNode } = await startTestServer();

const PLAN = 'fractions-plan';
const retitle = (id, from, to, node = 'n3') => ({
  id,
  label: 'Edit Card',
  edits: [{ op: 'set', asset: PLAN, node, path: ['text', 'title'], from, to }],
});
const save = (...steps) => call('editor', 'POST', '/v1/edits', { steps });
const title = async (node = 'n3') => (await storedNode(PLAN, node)).text.title;
const versionsOf = (id) =>
  db
    .selectFrom('asset_versions')
    .selectAll()
    .where('asset_id', '=', id)
    .orderBy('version')
    .execute();

test('a save stores the edit with a version row, and answers the document', async () => {
  const text = `"; drop table assets; -- <b>算数</b> 🦊`;
  const { body } = await save(retitle('a', 'Warm up', text));
  expect(await title()).toBe(text);
  expect(body.assets).toEqual([await stored(PLAN)]);
  expect((await versionsOf(PLAN)).at(-1)).toMatchObject({
    version: 2,
    affected_fields: ['tree'],
    user_name: 'Demo Editor',
    snapshot: body.assets[0],
  });
});

test('a step that is sent again is skipped', async () => {
  await save(retitle('a', 'Warm up', 'One'));
  const { body } = await save(retitle('a', 'Warm up', 'One'), retitle('b', 'One', 'Two'));
  expect([body.skipped, await title(), body.assets[0].version]).toEqual([['a'], 'Two', 3]);
});

test('the same steps sent twice at once apply once', async () => {
  const replies = await Promise.all([
    save(retitle('a', 'Warm up', 'One')),
    save(retitle('a', 'Warm up', 'One')),
  ]);
  expect(replies.map(({ body }) => body.skipped).sort()).toEqual([[], ['a']]);
  expect((await stored(PLAN)).version).toBe(2);
});

test('a refusal names its step and stores nothing, not even the ids', async () => {
  const good = retitle('good', 'Explore', 'Discover', 'n4');
  const { status, body } = await save(good, retitle('stale', 'Something else', 'Mine'));
  expect([status, body.step_id, body.reason, body.assets[0].version]).toEqual([
    409,
    'stale',
    'changed',
    1,
  ]);
  expect(await title('n4')).toBe('Explore');

  await save(good);
  expect(await title('n4')).toBe('Discover');
});

test('a new section gets an empty version 0, and keeps unknown keys in their order', async () => {
  const tree = {
    id: 'r',
    zebra: 1,
    settings: { component: 'NotOfThisApp' },
    apple: JSON.parse('{"__proto__":2}'),
  };
  await save({
    id: 'a',
    label: 'Add',
    edits: [
      { op: 'create', section: { id: 'new', product_id: 'brightpath', title: 'New', tree } },
      { op: 'insert', at: { asset: 'shadows', before: null }, item: { id: 'new' } },
    ],
  });
  expect(JSON.stringify((await stored('new')).tree)).toBe(JSON.stringify(tree));
  expect((await versionsOf('new')).map(({ snapshot }) => snapshot.tree?.id)).toEqual([
    undefined,
    'r',
  ]);
  expect((await stored('shadows')).section_ids).toEqual(['new']);
});

test('a malformed tree is refused as invalid', async () => {
  const at = { asset: PLAN, slot: { node: 'n2', name: 'items' }, before: null };
  const { status, body } = await save({
    id: 'a',
    label: '',
    edits: [{ op: 'insert', at, item: { id: 'n3' } }],
  });
  expect([status, body.meta.message]).toEqual([
    422,
    'The node id "n3" is used twice in one section.',
  ]);
});

test("a custom scope is held to the form's rules", async () => {
  const { scopes } = (await stored('unit-template')).settings;
  const add = (id, scope) => ({
    id,
    label: '',
    edits: [
      {
        op: 'set',
        asset: 'unit-template',
        path: ['extended_data', 'settings', 'scopes'],
        from: scopes,
        to: [...scopes, scope],
      },
    ],
  });
  const { status, body } = await save(add('a', scopes[0]));
  expect([status, body.step_id]).toEqual([422, 'a']);
  expect(body.meta.message).toContain('A custom key is required');
  expect(
    (await save(add('b', { type: 'children', values: { id: 'x', custom: 'more' } }))).status,
  ).toBe(200);
});

test.each(['newcomer', 'qa'])('%s is refused the write', async (user) => {
  const { status, body } = await call(user, 'POST', '/v1/edits', {
    steps: [retitle('a', 'Warm up', 'No')],
  });
  expect([status, body.meta.message, await title()]).toEqual([
    403,
    'This needs the content.edit permission.',
    'Warm up',
  ]);
});

test('the root page cannot be made a template through its extended data', async () => {
  const edit = {
    op: 'set',
    asset: 'root',
    path: ['extended_data', 'settings', 'template'],
    to: true,
  };
  const { status, body } = await save({ id: 'a', label: 'Edit the data', edits: [edit] });
  expect([status, body.meta.message]).toEqual([422, 'A Root page cannot be a template.']);
  expect((await stored('root')).is_a_cloneable_template).toBe(false);
});

test("the refusal for a removed node names its section, and not the node's id", async () => {
  const { body } = await save(retitle('a', 'Warm up', 'Stretch', 'n999'));
  expect(body.meta.message).toBe('That component is no longer in "Plan".');
});

test('a page takes no second outlet, although the step does not name the first', async () => {
  const section = { id: 'new', product_id: 'brightpath', title: 'Outlet', tree: null };
  const insert = { op: 'insert', at: { asset: 'root', before: null }, item: { id: 'new' } };
  const add = (...first) => ({
    id: 'a',
    label: 'Add an outlet',
    edits: [...first, { op: 'create', section }, insert],
  });
  const { status, body } = await save(add());
  expect([status, body.meta.message]).toEqual([422, 'A page can hold only one outlet.']);

  await save(add({ ...insert, op: 'remove', item: { id: 'root-outlet' } }));
  expect((await stored('root')).section_ids).toEqual(['root-header', 'root-footer', 'new']);
});
