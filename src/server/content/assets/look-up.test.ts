import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, stored } = await startTestServer();
const lookUp = (ids) => call('newcomer', 'POST', '/v1/assets/lookup', { ids });

test('answers each known asset once and whole, whatever its type or status', async () => {
  const { body } = await lookUp(['shadows', 'nothing', 'moon-explain', 'shadows', '{"a",b}']);
  expect(body.assets).toEqual([await stored('moon-explain'), await stored('shadows')]);
  expect((await lookUp([])).body.assets).toEqual([]);
});

test('refuses more than 1,000 ids, and names the limit', async () => {
  const { status, body } = await lookUp(Array(1001).fill('shadows'));
  expect([status, body.meta.message]).toEqual([400, expect.stringMatching(/^ids: .*1000/)]);
});
