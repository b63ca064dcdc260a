import { expect, test } from 'vitest';
import { indexAssets, invert, locate, newId, relocate } from '../../../model/index.ts';
import { slot } from '../../../model/testing/builders.ts';
import { startTestServer } from '../../testing/test-server.ts';

const { call, stored } = await startTestServer();

const PATH = '/v1/assets/fractions/comments';
const post = (comment_id, note, pin?, user = 'newcomer') =>
  call(user, 'POST', PATH, { comment_id, note, pin });
const list = async () => (await call('qa', 'GET', PATH)).body.results;

test('comments are stored once, and listed open first, newest first', async () => {
  await post('a', 'First');
  await post('b', ' <b>Second</b>\r\nline ');
  await post('b', ' <b>Second</b>\r\nline ');
  await post('c', 'Third');
  await call('qa', 'PATCH', '/v1/comments/c', { is_completed: true });
  const comments = await list();
  expect(comments.map(({ note }) => note)).toEqual(['<b>Second</b>\nline', 'First', 'Third']);
  expect(comments[2]).toMatchObject({ is_completed: true, created: { last_name: 'Newcomer' } });
});

test("a blank or overlong comment is refused, and nobody rewrites another's", async () => {
  await post('a', 'Mine');
  const replies = [
    await post('b', ' \n'),
    await post('b', 'x'.repeat(5001)),
    await post('a', 'Theirs', undefined, 'qa'),
  ];
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 409]);
  expect((await list()).map(({ note }) => note)).toEqual(['Mine']);
});

test.each([
  ['a section where it keeps its id', slot('fractions-plan', 'n1')],
  ['a section where its id is taken', slot('main-idea-read', 'n1')],
  ['a section of its own', { asset: 'fractions', before: null }],
])("a pin follows its node's parent into %s, and back on undo", async (_, to) => {
  const save = (edits) =>
    call('editor', 'POST', '/v1/edits', { steps: [{ id: newId(), label: '', edits }] });
  const from = slot('water-cycle-explain', 'n4');
  const pin = { section: from.asset, node: 'n8', label: 'Text' };
  await post('a', 'Look', pin);
  const assets = indexAssets(await Promise.all([from.asset, to.asset].map(stored)));
  const pinned = locate(assets.get(from.asset).tree, pin.node).node;

  const { edits, lands } = relocate(assets, undefined, { list: from, id: 'n6' }, to);
  await save(edits);
  const [{ pin: moved }] = await list();
  expect(moved.section).toBe(lands.section);
  expect(locate((await stored(moved.section)).tree, moved.node).node.text).toEqual(pinned.text);

  await save(invert(edits));
  expect((await list())[0].pin).toEqual(pin);
});
