import { expect, test } from 'vitest';
import { insertItem, lastingId, removeItem } from '../../model/index.ts';
import { drafting, refusal } from '../testing/drafting.ts';
import { startTestServer } from '../testing/test-server.ts';

const server = await startTestServer();
const { stored, storedNode } = server;
const { as, start, read, step, publish } = drafting(server);
const live = as('editor');
const HEADING = ['fractions-explain', 'n2', 'text', 'text'];
const headingOf = async (reader) => (await reader.node('fractions-explain', 'n2')).text.text;
const conflictsOf = async ({ id }) => (await read(id)).conflicts;
async function choose(draft, choice) {
  const [{ id: conflict }] = await conflictsOf(draft);
  await live.call('resolveConflict', { id: draft.id, conflict, choice });
}
const removeSection = (writer) =>
  writer.edit(['fractions', 'fractions-explain'], (assets) =>
    removeItem(assets, { asset: 'fractions' }, 'fractions-explain'),
  );

test('a live fix shows in a draft that holds the same text, and undoes no approval', async () => {
  await live.write(HEADING, 'Frogs jumb. Toads walk.');
  const draft = await start();
  await draft.write(HEADING, 'Frogs jumb. Toads crawl.');
  await step('editor', 'submitDraft', draft.id);
  await step('admin', 'approveDraft', draft.id);
  const { version } = await draft.asset('fractions-explain');

  await live.write(HEADING, 'Frogs jump. Toads walk.');
  expect(await headingOf(draft)).toBe('Frogs jump. Toads crawl.');
  expect((await draft.asset('fractions-explain')).version).toBeGreaterThan(version);
  expect(await read(draft.id)).toMatchObject({
    draft: { state: 'approved', revision: 1 },
    conflicts: [],
  });
});

test.each([
  [0, 1],
  [1, 0],
])('drafts of different sentences publish in the order %i, %i', async (...order) => {
  await live.write(HEADING, 'Frogs jump. Toads walk.');
  const drafts = [await start(), await start()];
  await drafts[0].write(HEADING, 'Frogs leap. Toads walk.');
  await drafts[1].write(HEADING, 'Frogs jump. Toads crawl.');
  for (const index of order) await publish(drafts[index].id);
  expect(await headingOf(live)).toBe('Frogs leap. Toads crawl.');
});

test.each([
  ['mine', /^Frogs leap far$/],
  ['theirs', /^Frogs hop far$/],
  ['both', /leap.*hop|hop.*leap/],
])('a true clash blocks only publishing, until %s is chosen', async (choice, result) => {
  await live.write(HEADING, 'Frogs jump far');
  const draft = await start();
  await draft.write(HEADING, 'Frogs leap far');
  await live.write(HEADING, 'Frogs hop far');
  await draft.call('updateMetadata', { id: 'fractions', title: 'Jumping frogs' });
  expect(await conflictsOf(draft)).toMatchObject([
    {
      kind: 'values',
      subject: { id: 'fractions' },
      mine: 'Frogs leap far',
      theirs: 'Frogs hop far',
    },
  ]);
  expect(await refusal(publish(draft.id))).toMatch(/^409 "Jumping frogs" has been changed live/);
  expect((await stored('fractions')).title).not.toBe('Jumping frogs');

  await choose(draft, choice);
  await publish(draft.id);
  expect(await headingOf(live)).toMatch(result);
});

test('of two dates, only one can be kept', async () => {
  const draft = await start();
  const closeOn = (writer, available_until) =>
    writer.call('updatePublicInfo', { id: 'moon', public_info: { available_until } });
  await closeOn(draft, '2998-01-01');
  await closeOn(live, '2999-02-02');
  expect(await refusal(choose(draft, 'both'))).toBe(
    '422 For this conflict, choose mine or theirs.',
  );
});

test.each(['live', 'the draft'])(
  'words follow a node that %s has moved to another section',
  async (mover) => {
    const draft = await start();
    const node = await storedNode('fractions-explain', 'n2');
    const slot = {
      node: 'n1',
      name: Object.keys((await storedNode('fractions-explain', 'n1')).slotMap)[0],
    };
    const id = lastingId('fractions-explain', 'n2');
    const write = (writer) => writer.write(HEADING, 'Count the hops');
    const move = (writer) =>
      writer.edit(['fractions-explain', 'fractions-words'], (assets) => [
        removeItem(assets, { asset: 'fractions-explain', slot }, 'n2'),
        insertItem(assets, { asset: 'fractions-words', slot, before: null }, { ...node, id }),
      ]);
    await (mover === 'live' ? write(draft) : move(draft));
    await (mover === 'live' ? move(live) : write(live));
    expect(await conflictsOf(draft)).toEqual([]);
    await publish(draft.id);
    expect(await storedNode('fractions-explain', 'n2')).toBeUndefined();
    expect((await storedNode('fractions-words', id)).text.text).toBe('Count the hops');
  },
);

test.each([
  ['removed_live', 'mine', true],
  ['removed_live', 'theirs', false],
  ['removed_in_draft', 'mine', false],
  ['removed_in_draft', 'theirs', true],
])(
  'writing in a section that is %s is a conflict, and %s keeps it: %s',
  async (kind, choice, isKept) => {
    const draft = await start();
    await (kind === 'removed_live' ? draft.write(HEADING, 'New words') : removeSection(draft));
    await (kind === 'removed_live' ? removeSection(live) : live.write(HEADING, 'New words'));
    expect(await conflictsOf(draft)).toMatchObject([{ kind, subject: { id: 'fractions' } }]);
    await choose(draft, choice);
    await publish(draft.id);
    const page = JSON.stringify(await live.call('readPage', { path: '/lesson/fractions' }));
    expect(page.includes('New words')).toBe(isKept);
  },
);

test.each([
  ['has changed the same words', () => live.write(HEADING, 'Count the steps')],
  ['has removed its section', () => removeSection(live)],
])('where Live %s, a change can be discarded but not moved', async (_, interfere) => {
  const draft = await start();
  await draft.write(HEADING, 'Count the hops');
  await interfere();
  const [{ id: change }] = (await read(draft.id)).changes;
  const takeOut = (to?) => step('editor', 'takeOutChange', draft.id, { change, to });
  expect(await refusal(takeOut('spring-fractions'))).toBe(
    '409 Settle the conflict in "Explain" before moving this change.',
  );
  await takeOut();
  expect(await read(draft.id)).toMatchObject({ changes: [], conflicts: [] });
});

test('publishing checks addresses again', async () => {
  const draft = await start();
  await draft.call('createSlug', { asset_id: 'ratios', slug: 'lemonade' });
  await live.call('createSlug', { asset_id: 'moon', slug: 'lemonade' });
  expect(await refusal(publish(draft.id))).toBe(
    '409 "lemonade" is taken by "Why the Moon changes shape".',
  );
});

test('a rollback takes back what the draft did, and leaves later work', async () => {
  await live.write(HEADING, 'Frogs jump. Toads walk.');
  await as('editor', 'spring-fractions').write(HEADING, 'Frogs leap. Toads walk.');
  expect(await refusal(live.call('rollBackDraft', { id: 'spring-fractions' }))).toMatch(/^409/);
  await publish('spring-fractions');
  await live.write(HEADING, 'Frogs leap. Toads crawl.');

  const { draft, conflicts } = await live.call('rollBackDraft', { id: 'spring-fractions' });
  expect([draft.title, conflicts]).toEqual(['Roll back: Spring term: fractions', []]);
  expect((await live.call('rollBackDraft', { id: 'spring-fractions' })).draft.id).toBe(draft.id);
  await publish(draft.id);
  expect(await headingOf(live)).toBe('Frogs jump. Toads crawl.');
  expect((await stored('halves')).section_ids).toEqual(['halves-compare']);
  expect(await stored('thirds')).toMatchObject({ status_id: 5, parent_id: null });
});

test('a draft is rolled back once, and rolling that back brings its changes again', async () => {
  await publish('spring-fractions');
  const rollBack = async (id) => publish((await live.call('rollBackDraft', { id })).draft.id);
  const { draft } = await rollBack('spring-fractions');
  expect((await read('spring-fractions')).draft.is_rolled_back).toBe(true);
  expect(await refusal(rollBack('spring-fractions'))).toMatch(/^409 .* rolled back already/);
  await rollBack(draft.id);
  expect((await stored('halves')).section_ids).toEqual(['halves-compare', 'halves-check']);
});

test('a rollback asks before it removes a section that someone has since written in', async () => {
  await publish('spring-fractions');
  await live.write(['halves-check', 'n2', 'text', 'text'], 'Try these');
  const { conflicts } = await live.call('rollBackDraft', { id: 'spring-fractions' });
  expect(conflicts).toMatchObject([{ kind: 'removed_in_draft', record: { id: 'halves-check' } }]);
});
