import { describe, expect, test } from 'vitest';
import { setFields, setThemeFields } from '../../model/index.ts';
import { backend, EDITS, openTab, server } from './testing/open-tab.ts';

const PAGE = 'fractions';
const SLATE = { id: 'theme-slate', name: 'Slate' };
const TOKENS = [{ tokenName: '$ink', tokenValue: 'black' }];

/** A backend as the first release had it, which takes only page content at `saveEdits`. */
const withoutFieldSaves = {
  async fetch(url, init) {
    const reply = await fetch(url, init);
    if (!url.endsWith('/v1/assets/lookup')) return reply;
    const { assets } = await reply.json();
    return Response.json({ assets });
  },
};

async function open(options?, user = 'admin') {
  const tab = await openTab(user, options);
  const { editor, client } = tab;
  editor.receive({ themes: [(await client.call('readTheme', SLATE)).theme] });
  const page = () => editor.state.assets.get(PAGE);
  return { ...tab, page, set: (values) => editor.save('Change', setFields(page(), values)) };
}

/** What a field holds, but for the ids that a backend gives to slugs. */
const readField = (asset, field) =>
  field === 'slugs' ? asset.slugs.map(({ slug }) => slug) : asset[field];

const CHANGES = [
  ['status_id', 5],
  ['public_info', { available_until: '2040-06-30' }],
  ['title', 'Halves'],
  ['subtype', { id: 108, name: 'Mini-Lesson' }],
  ['slugs', [{ id: 'new', slug: 'equal-parts' }]],
  ['related_ids', ['about', 'moon']],
  ['media_group_ids', ['number-nook-grade-1-data']],
  ['asset_theme', SLATE],
];

describe.each([
  ['as steps', {}, true],
  ['by the routes of a backend that takes no such steps', withoutFieldSaves, false],
  [
    'by their routes once the host has rerouted one',
    { operations: { setStatus: { method: 'POST' } } },
    false,
  ],
])('fields are saved %s', (_, options, isBySteps) => {
  test.each(CHANGES)('%s is stored, undone and redone', async (field, value) => {
    const { editor, set } = await open(options);
    const stored = async () => readField(await server.stored(PAGE), field);
    const [before, after] = [await stored(), readField({ [field]: value }, field)];

    expect([await set({ [field]: value }), await stored()]).toEqual([true, after]);
    editor.undo();
    expect([await editor.flush(), await stored()]).toEqual([true, before]);
    editor.redo();
    expect([await editor.flush(), await stored()]).toEqual([true, after]);
    expect(await backend.bodies(EDITS)).toHaveLength(isBySteps ? 3 : 0);
  });

  test("a theme's name and tokens are stored and undone", async () => {
    const { editor, client } = await open(options);
    const stored = async () => (await client.call('readTheme', SLATE)).theme;
    const { tokens } = await stored();
    await editor.save(
      'Edit',
      setThemeFields(editor.state, SLATE.id, { name: 'Ink', tokens: TOKENS }),
    );
    expect(await stored()).toMatchObject({ name: 'Ink', tokens: TOKENS });
    editor.undo();
    await editor.flush();
    expect(await stored()).toMatchObject({ name: 'Slate', tokens });
  });

  test('a refused change is taken back, and says why at its field', async () => {
    const { editor, page, set } = await open(options);
    const before = page();
    await expect(set({ slugs: [{ id: 'new', slug: 'about' }] })).rejects.toMatchObject({
      message: '"about" is taken by "About Brightpath".',
      details: { problems: [{ path: ['slug'] }] },
    });
    expect(editor.state).toMatchObject({ pending: [], conflict: undefined, undo: undefined });
    expect(page().slugs).toEqual(editor.state.confirmed.assets.get(before.id).slugs);
  });

  test("a colleague's change to the same field is asked about, and to a set is kept", async () => {
    const [me, colleague] = [await open(options), await open({}, 'editor')];
    await colleague.set({
      title: 'Theirs',
      media_group_ids: ['brightpath-core', 'brightpath-extras'],
    });

    const saving = me.set({ title: 'Mine', media_group_ids: [] });
    await expect.poll(() => me.editor.state.conflict?.reason).toBe('changed');
    me.editor.resolveConflict('mine');
    expect(await saving).toBe(true);
    expect(await server.stored(PAGE)).toMatchObject({
      title: 'Mine',
      media_group_ids: ['brightpath-extras'],
    });
  });

  test('a draft holds fields beside page content, until it is published', async () => {
    const { editor, set, type } = await open(options);
    editor.setMode('draft');
    type('Drafted');
    await set({ status_id: 2 });
    await set({ slugs: [{ id: 'new', slug: 'equal-parts' }] });
    expect((await server.stored(PAGE)).version).toBe(1);

    expect(await editor.publish()).toBe(true);
    expect(await server.stored(PAGE)).toMatchObject({
      status_id: 2,
      slugs: [{ slug: 'equal-parts' }],
    });
    expect((await server.storedNode('fractions-plan', 'n3')).text.title).toBe('Drafted');
  });
});

test('the routes get the payloads that the first release sent', async () => {
  const sent = [];
  await server.db.deleteFrom('asset_slugs').where('asset_id', '=', PAGE).execute();
  const { set, page } = await open({
    fetch(url, init) {
      const { pathname } = new URL(url);
      if (init.method !== 'GET' && !pathname.endsWith('/lookup'))
        sent.push([init.method, pathname, init.body && JSON.parse(init.body)]);
      return withoutFieldSaves.fetch(url, init);
    },
  });
  await set({ status_id: 5 });
  await set({ title: 'Halves' });
  await set({ slugs: [{ id: 'mine', slug: 'one' }] });
  const [{ id }] = page().slugs;
  await set({ slugs: [{ id, slug: 'two' }] });
  await set({ slugs: [] });

  expect(sent).toEqual([
    ['POST', `/v1/assets/${PAGE}/status`, { status_id: 5, reason_id: 7 }],
    ['PATCH', `/v1/assets/${PAGE}`, { title: 'Halves' }],
    ['POST', '/v1/asset_slugs/create', { asset_id: PAGE, slug: 'one' }],
    ['PATCH', `/v1/asset_slugs/${id}`, { slug: 'two' }],
    ['DELETE', `/v1/asset_slugs/${id}`, undefined],
  ]);
});

test('a failed save is taken back, and leaves earlier typing to be retried', async () => {
  const { editor, page, set, type, shown } = await open();
  type('Typed');
  backend.fail(EDITS);
  await expect(set({ status_id: 2 })).rejects.toThrow('The database is resting.');
  expect([page().status_id, shown(), editor.state.pending.length]).toEqual([1, 'Typed', 1]);
});

test('a save whose reply was lost can be undone, and succeeds when it is made again', async () => {
  const { editor, set } = await open();
  backend.loseReply(EDITS);
  await expect(set({ slugs: [{ id: 'a', slug: 'equal-parts' }] })).rejects.toThrow();
  await expect.poll(() => editor.state.undo).toBe('Change');
  expect(await set({ slugs: [{ id: 'b', slug: 'equal-parts' }] })).toBe(true);
  expect((await server.stored(PAGE)).slugs).toEqual([{ id: 'a', slug: 'equal-parts' }]);
});

test("undo leaves a colleague's status alone, and says why a slug cannot come back", async () => {
  const [me, colleague] = [await open(), await open({}, 'editor')];
  await me.set({ slugs: [{ id: 'a', slug: 'equal-parts' }] });
  await me.set({ slugs: [] });
  await me.set({ status_id: 2 });
  await colleague.client.call('setStatus', { id: PAGE, status_id: 3 });
  await colleague.client.call('createSlug', { asset_id: 'moon', slug: 'equal-parts' });

  for (const _ of ['status', 'slug']) {
    me.editor.undo();
    await me.editor.flush();
  }
  expect(await server.stored(PAGE)).toMatchObject({ status_id: 3, slugs: [] });
  expect(me.notices.filter((notice) => notice.includes('cannot'))).toEqual([
    '"Change" cannot be taken back: someone has changed it since.',
    expect.stringMatching(/^"Change" cannot be taken back\. "equal-parts" is taken by/),
  ]);
});

test('Preview shows a title and a theme on the page, sends neither, and forgets both', async () => {
  const { editor, set } = await open({}, 'qa');
  const { page } = editor.state;
  editor.setMode('preview');
  await set({ title: 'Halves', asset_theme: SLATE });
  await editor.save('Edit', setThemeFields(editor.state, SLATE.id, { tokens: TOKENS }));
  expect(editor.state.page.scopes.asset.title).toBe('Halves');
  expect(editor.state.page.tokens).toContainEqual({ ...TOKENS[0], level: 'page' });

  editor.setMode('live');
  expect([editor.state.page, await backend.bodies(EDITS)]).toEqual([page, []]);
});
