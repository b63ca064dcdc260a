import { expect, test } from 'vitest';
import { operations } from '../../api/index.ts';
import { insertItem, removeItem } from '../../model/index.ts';
import { drafting, refusal } from '../testing/drafting.ts';
import { startTestServer } from '../testing/test-server.ts';

const server = await startTestServer();
const { call, stored } = server;
const { as, start, read, step, publish, pupil } = drafting(server);
const HEADING = ['fractions-explain', 'n2', 'text', 'text'];
const textOf = async (reply) => JSON.stringify((await reply).body ?? (await reply));

test('the demo has one draft, which waits for its reviewer', async () => {
  const { drafts, requires_review } = await as('qa').call('listDrafts', {});
  expect([drafts.length, requires_review]).toEqual([1, false]);
  expect(drafts[0]).toMatchObject({ state: 'in_review', reviewers: [{ id: 'editor' }] });
  const { changes, conflicts } = await read(drafts[0].id);
  expect(changes.map(({ subject }) => subject.id).sort()).toEqual([
    'first-fractions',
    'halves',
    'halves',
    'thirds',
  ]);
  expect(conflicts).toEqual([]);
});

test('words saved in a draft are seen there, and by pupils once it is published', async () => {
  const draft = await start();
  const before = await stored('fractions-explain');
  await draft.write(HEADING, 'Count the hops');
  expect(await textOf(draft.call('readPage', { path: '/lesson/fractions' }))).toContain(
    'Count the hops',
  );
  expect(await stored('fractions-explain')).toEqual(before);

  expect((await publish(draft.id)).draft).toMatchObject({ state: 'published', revision: 1 });
  expect(await textOf(pupil('/lesson/fractions'))).toContain('Count the hops');
  expect((await stored('fractions-explain')).version).toBe(before.version + 1);
  expect((await publish(draft.id)).draft.state).toBe('published');
  expect((await stored('fractions-explain')).version).toBe(before.version + 1);
});

test("the spec's routes work in a draft, and every list shows the app as of it", async () => {
  const draft = await start('admin');
  const subtype_id = (await stored('fractions')).subtype.id;
  const { pages } = await draft.call('createPage', {
    subtype_id,
    sur_ids: ['sur-brightpath'],
    is_cloneable_template: false,
  });
  const { id } = pages[0];
  await draft.call('updateMetadata', { id, title: 'Zebra crossings' });
  await draft.call('setStatus', { id, status_id: 1 });
  await draft.call('setAssetMediaGroups', {
    assetId: id,
    mediaGroupIds: ['brightpath-core'],
    surIds: ['sur-brightpath'],
  });
  await draft.call('createSlug', { asset_id: id, slug: 'zebras' });
  await draft.call('linkAsset', { id: 'grade-3', kind: 'child', child_id: id });
  await draft.call('createTheme', {
    id: 'stripes',
    name: 'Zebra stripes',
    type_id: 1,
    json: '{"tokens":[]}',
  });
  await draft.call('attachTheme', { pageId: id, themeId: 'stripes' });
  await draft.call('createComment', { id, comment_id: 'first', note: 'Needs a picture.' });

  const reads = [
    ['searchAssets', { text: 'zebra' }],
    ['readSitemap', { text: 'zebra' }],
    ['readPageRelations', { id: 'grade-3' }],
    ['listThemes', { text: 'zebra' }],
    ['readScope', { type: 'children', id: 'grade-3' }],
  ];
  const seenBy = (reader) =>
    Promise.all(
      reads.map(async ([name, input]) =>
        (await textOf(reader.call(name, input))).includes('Zebra'),
      ),
    );
  expect(await seenBy(draft)).toEqual(reads.map(() => true));
  expect(await seenBy(as('admin'))).toEqual(reads.map(() => false));
  expect((await pupil('/zebras')).status).toBe(404);

  await publish(draft.id);
  expect(await seenBy(as('admin'))).toEqual(reads.map(() => true));
  expect(await textOf(pupil('/zebras'))).toContain('Zebra crossings');
  expect((await as('qa').call('listComments', { id })).results).toHaveLength(1);
});

test('history in a draft is the live one, and a revert goes into the draft', async () => {
  const draft = as('editor', 'spring-fractions');
  const versionsOf = async (id) =>
    (await draft.call('listVersions', { id })).data.results.map(({ version }) => version);
  expect([await versionsOf('halves'), await versionsOf('thirds')]).toEqual([[1, 0], []]);
  expect((await draft.call('readPageHistory', { id: 'thirds' })).results).toEqual([]);
  await draft.call('revertToVersion', { id: 'halves', version: 1, excluded_sections: [] });
  expect((await draft.asset('halves')).section_ids).toEqual(['halves-compare']);
  expect((await stored('halves')).version).toBe(1);
});

test('each change needs in a draft what it needs live, and so does publishing it', async () => {
  const draft = await start('editor');
  const hide = { id: 'moon', status_id: 2 };
  expect(await refusal(as('designer', draft.id).call('setStatus', hide))).toMatch(/^403/);
  await draft.call('setStatus', hide);
  expect(await refusal(publish(draft.id, 'designer'))).toBe(
    '403 This needs the content.publish permission.',
  );
  expect(await refusal(start('qa'))).toMatch(/^403/);
  expect((await stored('moon')).status_id).toBe(1);
});

test('a request that names a draft it cannot have is refused, and never served live', async () => {
  const [discarded, open] = [await start(), await start()];
  await as('editor').call('discardDraft', { id: discarded.id });
  const before = await stored('moon');
  const rename = (id) =>
    refusal(as('editor', id).call('updateMetadata', { id: 'moon', title: 'Another title' }));
  expect(await rename('nothing')).toBe('404 There is no draft with the id "nothing".');
  expect(await rename(discarded.id)).toBe('409 The draft "Next term" has been discarded.');
  expect(await refusal(discarded.asset('moon'))).toMatch(/^409/);

  const other = (await as('editor').call('createDraft', { app: 'number-nook', title: 'Other' }))
    .draft;
  expect(await rename(other.id)).toMatch(/^422 .* belongs to another app than the draft "Other"/);
  const header = (id) => ({ 'Acetate-Draft': id });
  const statusOf = async (user, id) =>
    (await call(user, 'GET', '/v1/composed_page?path=/', undefined, header(id))).status;
  expect([
    await statusOf('qa', other.id),
    await statusOf('qa', ''),
    await statusOf(undefined, open.id),
  ]).toEqual([422, 404, 401]);

  const { method, path } = operations.resetAppConfig;
  const reset = await call(
    'admin',
    method,
    path.replace('{id}', 'brightpath'),
    undefined,
    header(open.id),
  );
  expect(reset.status).toBe(400);
  expect(await stored('moon')).toEqual(before);
});

test('a draft is named, renamed and discarded by its own people or a publisher', async () => {
  expect(await refusal(start('editor', '  '))).toMatch(/^422/);
  const { id } = await start('editor', ' Autumn ');
  expect((await read(id)).draft.title).toBe('Autumn');
  expect((await as('designer').call('renameDraft', { id, title: 'Fall' })).draft.title).toBe(
    'Fall',
  );
  expect(await refusal(as('designer').call('discardDraft', { id }))).toMatch(/^403/);
  expect((await as('admin').call('discardDraft', { id })).draft.state).toBe('discarded');
  expect((await as('qa').call('listDrafts', {})).drafts.map((draft) => draft.id)).not.toContain(id);
});

test('a page says which drafts touch it, for as long as they do', async () => {
  const draft = await start();
  const touching = async (id) =>
    (await as('qa').call('listDrafts', { touching: id })).drafts.map((each) => each.id);
  const { text } = await draft.node('fractions-explain', 'n2');
  await draft.write(HEADING, 'Count the hops');
  expect([await touching('fractions'), await touching('moon')]).toEqual([[draft.id], []]);
  await draft.write(HEADING, text.text);
  expect([await touching('fractions'), (await read(draft.id)).changes]).toEqual([[], []]);
});

test('colleagues see each other only when they are in the same draft', async () => {
  const { id } = await start();
  const arrive = async (user, draft) =>
    (await as(user, draft).call('announcePresence', { tab: user, page: 'moon' })).colleagues.map(
      (each) => each.id,
    );
  expect([await arrive('editor', id), await arrive('qa'), await arrive('designer', id)]).toEqual([
    [],
    [],
    ['editor'],
  ]);
});

test('one change is discarded or moved, and the others stay', async () => {
  const [draft, later] = [await start('designer'), await start('editor', 'Later')];
  const live = await stored('fractions');
  await draft.write(HEADING, 'Count the hops');
  await draft.edit(['fractions', 'fractions-words'], (assets) =>
    removeItem(assets, { asset: 'fractions' }, 'fractions-words'),
  );
  const section = {
    id: 'extra',
    product_id: 'brightpath',
    title: 'Extra',
    tree: { id: 'n1', component: 'Heading' },
  };
  await draft.edit(['fractions'], (assets) => [
    { op: 'create', section },
    insertItem(assets, { asset: 'fractions', before: null }, { id: 'extra' }),
  ]);
  const changeWith = async (op) =>
    (await read(draft.id)).changes.find(({ edits }) => edits[0].op === op).id;

  await step('designer', 'takeOutChange', draft.id, { change: await changeWith('remove') });
  await step('designer', 'takeOutChange', draft.id, {
    change: await changeWith('create'),
    to: later.id,
  });
  expect((await draft.asset('fractions')).section_ids).toEqual(live.section_ids);
  expect((await later.asset('fractions')).section_ids).toEqual([...live.section_ids, 'extra']);
  expect((await read(draft.id)).changes).toMatchObject([{ edits: [{ to: 'Count the hops' }] }]);
  expect((await read(later.id)).draft.authors).toMatchObject([{ id: 'designer' }]);
});

test('a new page moves to another draft with the links to it', async () => {
  const later = await start();
  await step('editor', 'takeOutChange', 'spring-fractions', { change: 'new thirds', to: later.id });
  const subjects = async (id) => (await read(id)).changes.map(({ subject }) => subject.id).sort();
  expect([await subjects('spring-fractions'), await subjects(later.id)]).toEqual([
    ['halves', 'halves'],
    ['first-fractions', 'thirds'],
  ]);
  await publish(later.id);
  expect((await stored('thirds')).parent_id).toBe('first-fractions');
});

test.each(['theme', 'asset'])(
  'of a theme and a page with one id, the %s is taken out alone',
  async (kind) => {
    const [draft, later] = [await start(), await start('editor', 'Later')];
    await step('editor', 'takeOutChange', 'spring-fractions', {
      change: 'new thirds',
      to: draft.id,
    });
    const theme = { id: 'thirds', name: 'Stripes', type_id: 1, json: '{"tokens":[]}' };
    await as('admin', draft.id).call('createTheme', theme);
    await as('admin', draft.id).call('attachTheme', { pageId: 'moon', themeId: 'thirds' });

    const { changes } = await read(draft.id);
    const change = changes.find(({ subject, created }) => subject.kind === kind && created[0]);
    await step('admin', 'takeOutChange', draft.id, { change: change.id, to: later.id });

    const subjects = async ({ id }) =>
      (await read(id)).changes.map(({ subject }) => `${subject.kind} ${subject.id}`).sort();
    const byKind = {
      theme: ['asset moon', 'theme thirds'],
      asset: ['asset first-fractions', 'asset thirds'],
    };
    expect(await subjects(later)).toEqual(byKind[kind]);
    expect(await subjects(draft)).toEqual(byKind[kind === 'theme' ? 'asset' : 'theme']);
  },
);
