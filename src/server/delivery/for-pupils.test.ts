import { beforeEach, expect, test } from 'vitest';
import { createPageStore } from '../../runtime/index.ts';
import { startTestServer } from '../testing/test-server.ts';

const { app, call, db, stored } = await startTestServer();

const LESSON = '/v1/composed_page?path=/lesson/fractions';
const GENERATED = 'k3v9x0k3v9x0k3v9x0ab';

const change = (id, values) => db.updateTable('assets').set(values).where('id', '=', id).execute();
const hide = (id) => change(id, { status_id: 2 });
const setData = (id, data) => change(id, { extended_data: JSON.stringify(data) });
const read = async (path, user?) => (await call(user, 'GET', path)).body;

/** What a pupil gets of a node, as a section's only one. Staff must get it as it is stored. */
async function nodeForPupils(fields) {
  const tree = { id: 'n', slotMap: { content: [{ id: 'inner', ...fields }] } };
  await change('fractions-plan', { tree: JSON.stringify(tree) });
  const treeFor = async (user?) =>
    (await read(LESSON, user)).page.sections.find(({ id }) => id === 'fractions-plan').tree;
  expect(await treeFor('qa')).toEqual(tree);
  const { id: _, ...got } = (await treeFor()).slotMap.content[0];
  return got;
}

// `shadows` is In-Progress, and so is this copy of it, whose id is like those that editors make.
beforeEach(async () => {
  const { position: _, ...row } = await db
    .selectFrom('assets')
    .selectAll()
    .where('id', '=', 'shadows')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('assets')
    .values({ ...row, id: GENERATED })
    .execute();
});

test("a node comes without its editor's label", async () => {
  const settings = { component: 'Card', _editor: { nodeLabel: 'Weak group' } };
  expect(await nodeForPupils({ settings })).toEqual({ settings: { component: 'Card' } });
});

test.each([
  [{ to: { asset: 'shadows' } }, { to: { asset: '' } }],
  [{ next: GENERATED }, { next: '' }],
  [{ lessonIds: ['shadows', 'moon', GENERATED, 'shadows'] }, { lessonIds: ['moon'] }],
  [{ url: '/lesson/shadows?step=2' }, { url: '' }],
  [{ url: `/${GENERATED}` }, { url: '' }],
  [
    { to: { asset: 'moon' }, url: '/pages/moon' },
    { to: { asset: 'moon' }, url: '/pages/moon' },
  ],
  [
    { picture: 'shadows', trackingId: 'spring' },
    { picture: 'shadows', trackingId: 'spring' },
  ],
])('the settings %j reach pupils as %j', async (settings, expected) => {
  expect(await nodeForPupils({ settings })).toEqual({ settings: expected });
});

test('a section that two levels share loses only the hidden ids of a list', async () => {
  const { levels } = (await read(LESSON)).page;
  const { section_ids } = await stored(levels.root);
  await change(levels.root, { section_ids: [...section_ids, 'fractions-plan'] });
  expect(await nodeForPupils({ settings: { lessonIds: ['shadows', 'moon'] } })).toEqual({
    settings: { lessonIds: ['moon'] },
  });
});

test('a link in rich text to an unpublished page keeps its words, and loses its address', async () => {
  const linked = (attrs) => ({
    body: { doc: { content: [{ text: 'shadows', marks: [{ type: 'link', attrs }] }] } },
  });
  expect(await nodeForPupils({ text: linked({ href: '/pages/shadows' }) })).toEqual({
    text: linked({}),
  });
});

test.each([
  LESSON,
  '/v1/scope_data/asset_by_id?id=fractions',
  '/v1/scope_data/children?id=grade-3',
  '/v1/scope_data/search?text=fractions',
])('%s gives pupils nothing of what is hidden, disabled or for editors', async (path) => {
  await hide('unit-template');
  await hide('grade-3');
  await change('fractions', { public_info: JSON.stringify({ follows: GENERATED }) });
  await setData('fractions', {
    _editor: { note: 'Rework this' },
    settings: {
      template: { id: 'unit-template', label: 'Secret layout' },
      'template-before': { id: 'lesson-template', label: 'Earlier layout' },
      scopes: [
        { type: 'search', values: { text: 'answer key', enabled: false } },
        { type: 'asset_by_id', values: { name: 'Teaser for May', id: 'shadows' } },
      ],
    },
  });
  const secrets = [
    ...['unit-template', 'Secret layout', 'grade-3', GENERATED, '"shadows"'],
    ...['Rework this', 'answer key', 'Teaser for May', 'Earlier layout'],
  ];
  const leakedTo = async (user?) => {
    const text = JSON.stringify(await read(path, user));
    expect(text).toContain('"id":"fractions"');
    return secrets.filter((secret) => text.includes(secret));
  };
  expect([await leakedTo(), await leakedTo('qa')]).toEqual([[], secrets]);
  expect((await stored('fractions')).settings.scopes).toHaveLength(2);
});

test('a published parent and template are still named', async () => {
  const template = { id: 'unit-template', label: 'Unit' };
  await setData('fractions', { settings: { template } });
  expect((await read(LESSON)).page.scopes.asset).toMatchObject({
    parent_id: 'grade-3',
    settings: { template },
  });
});

test("a host's scopes about a hidden asset or parent load, and are empty", async () => {
  await hide('grade-3');
  const scopes = [
    { type: 'children', values: { custom: 'siblings', id: '{{asset.parent_id}}' } },
    { type: 'asset_by_id', values: { custom: 'teaser', id: 'shadows' } },
  ];
  await setData('fractions', { settings: { scopes, template: false } });
  const store = createPageStore({
    fetch: async (url, init) => app.request(url, init),
  });
  await store.open('/lesson/fractions');
  await expect
    .poll(() => store.getState().scopes)
    .toMatchObject({ siblings: [], teaser: null, asset: { parent_id: null } });
});
