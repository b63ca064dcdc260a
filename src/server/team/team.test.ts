import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { createApp } from '../index.ts';
import { SECRET, startTestServer } from '../testing/test-server.ts';

const { app, db, call, tokenOf } = await startTestServer();

const open = async (server = app) =>
  server.request('/v1/events', { headers: { Authorization: `Bearer ${await tokenOf('qa')}` } });

/** The events that the stream has carried once `work` is done. A last comment marks their end. */
async function eventsDuring(work) {
  const reader = (await open()).body.pipeThrough(new TextDecoderStream()).getReader();
  await work();
  const end = await call('qa', 'POST', '/v1/assets/about/comments', {
    comment_id: 'end',
    note: 'The end',
  });
  expect(end.status).toBe(200);
  let text = '';
  while (!text.includes('createComment')) text += (await reader.read()).value;
  await reader.cancel();
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data)).slice(1, -1);
}

const save = (id, edits) =>
  call('editor', 'POST', '/v1/edits', { steps: [{ id, label: '', edits }] });
const set = (from) => ({ op: 'set', asset: 'about', path: ['extended_data', 'x'], from, to: 1 });
const announce = async (user, tab, page) =>
  (await call(user, 'POST', '/v1/presence', { tab, page })).body.colleagues.map(({ id }) => id);

test('a stored save is told with its versions, and a refused one is not', async () => {
  const events = await eventsDuring(async () => {
    await save('refused', [set('not so')]);
    await save('stored', [set(undefined)]);
  });
  expect(events).toEqual([{ operation: 'saveEdits', versions: { about: 2 } }]);
  expect(
    (await call('editor', 'POST', '/v1/steps/lookup', { ids: ['refused', 'stored'] })).body.stored,
  ).toEqual(['stored']);
});

test('a save too large for a notification is told without its versions', async () => {
  const create = (_, index) => ({
    op: 'create',
    section: {
      id: String(index).padStart(190, 's'),
      product_id: 'brightpath',
      title: 'New',
      tree: null,
    },
  });
  expect(await eventsDuring(() => save('large', Array.from({ length: 45 }, create)))).toEqual([
    { operation: 'saveEdits' },
  ]);
});

test('presence lists others once each, tells only of comings and goings, and lapses', async () => {
  const events = await eventsDuring(async () => {
    await announce('editor', 'one', 'about');
    await announce('editor', 'one', 'about');
    expect(await announce('editor', 'two', 'about')).toEqual([]);
    expect(await announce('qa', 'one', 'about')).toEqual(['editor']);
    await announce('editor', 'one', 'moon');
    await announce('editor', 'two', null);
    expect(await announce('qa', 'one', 'about')).toEqual([]);
  });
  expect(events.map(({ pages }) => pages.join())).toEqual([
    'about',
    'about',
    'about',
    'about,moon',
    'about',
  ]);

  await db.updateTable('presence').set({ seen_date: sql`now() - interval '1 minute'` }).execute();
  expect(await announce('qa', 'one', 'moon')).toEqual([]);
});

test('a stream opens by saying how long it has been since the last write', async () => {
  const started = Date.now();
  await save('stored', [set(undefined)]);
  // The notification comes by a connection of its own, perhaps after the save's reply.
  await vi.waitFor(async () => {
    const reader = (await open()).body.pipeThrough(new TextDecoderStream()).getReader();
    const { quiet_ms } = JSON.parse((await reader.read()).value.replace('data: ', ''));
    await reader.cancel();
    expect(quiet_ms).toBeLessThanOrEqual(Date.now() - started);
  });
});

test('an app that is given no notifications says that it has no stream', async () => {
  expect((await open(createApp({ db, identity: { secret: SECRET } }))).status).toBe(501);
});
