import { expect, test } from 'vitest';
import { startTestServer } from '../server/testing/test-server.ts';
import { gzip } from './gzip.ts';
import { createClient } from './index.ts';

const { app, tokenOf, storedNode } = await startTestServer();

const LONG = Array.from({ length: 5700 }, (_, index) => `w${(index * 7919) % 100_003}`).join(' ');
const TEXTS = ['Warm up', LONG, `${LONG} 🌙`];
const steps = [0, 1].map((index) => {
  const [from, to] = TEXTS.slice(index);
  const edit = {
    op: 'set',
    asset: 'fractions-plan',
    node: 'n3',
    path: ['text', 'title'],
    from,
    to,
  };
  return { id: `long-${index}`, label: 'Edit Card', edits: [edit] };
});

/** A client that has opened a page and begun to edit it, and the requests that it has made. */
async function startEditing(options = {}, changeReply = (text) => text) {
  const sent = [];
  const client = createClient({
    getToken: () => tokenOf('editor'),
    async fetch(url, init) {
      sent.push(init);
      const response = await app.request(url, init);
      return new Response(changeReply(await response.text()), response);
    },
    ...options,
  });
  await client.call('readPageSources', { path: '/lesson/fractions' });
  await client.prepareToLeave(steps);
  return { client, sent };
}

test('a closing page saves a long text in a request that outlives it', async () => {
  const { client, sent } = await startEditing();
  expect(client.savesOnLeaving(steps)).toBe(true);
  await client.saveSteps(steps, { leaving: true });
  expect(sent.at(-1).keepalive).toBe(true);
  expect(sent.at(-1).body.length).toBeLessThan(2 ** 16);
  expect((await storedNode('fractions-plan', 'n3')).text.title).toBe(TEXTS[2]);
});

test.each([
  ['has not said that it takes it', {}, (text) => text.replace('takes_gzip', 'other')],
  ['only saves', { operations: { saveEdits: { baseUrl: 'https://host.test' } } }, undefined],
])('no gzip goes to a backend that %s', async (_, options, changeReply) => {
  const { client, sent } = await startEditing(options, changeReply);
  expect(client.savesOnLeaving(steps)).toBe(false);
  await client.saveSteps(steps, { leaving: true });
  expect(sent.at(-1).headers.has('Content-Encoding')).toBe(false);
});

test('the server refuses gzip that is broken or too large', async () => {
  const headers = {
    Authorization: `Bearer ${await tokenOf('editor')}`,
    'Content-Encoding': 'gzip',
  };
  const send = async (body) =>
    (await app.request('/v1/edits', { method: 'POST', headers, body })).status;
  expect(await send('{"steps":[]}')).toBe(400);
  expect(await send(gzip(' '.repeat(5 * 2 ** 20)))).toBe(413);
});

test('a host on another origin may send gzip', async () => {
  const { headers } = await app.request('/v1/edits', {
    method: 'OPTIONS',
    headers: {
      Origin: 'https://host.test',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'content-encoding',
    },
  });
  expect(headers.get('Access-Control-Allow-Headers')).toBe('content-encoding');
});
