import { expect, test } from 'vitest';
import { DELETED_STATUS } from '../../model/index.ts';
import { startTestServer } from '../testing/test-server.ts';

const { call, db } = await startTestServer();

const search = (query) => call('newcomer', 'GET', `/v1/assets/search?${query}`);
const found = async (query) => (await search(query)).body.results.map(({ id }) => id);

test.each([
  ['text=GO+puddles', ['water-cycle']],
  ['text=+water-cycle+', ['water-cycle']],
  ['text=puddles&type=section', []],
  ['text=fractions-plan', []],
  ['text=fractions-plan&type=section', ['fractions-plan']],
  ['text=lesson-template', []],
  ['text=%25', []],
  ['id=fractions-plan', ['fractions-plan']],
])('%s finds %j', async (query, ids) => {
  expect(await found(query)).toEqual(ids);
});

test('a deleted asset is found by id alone', async () => {
  await db
    .updateTable('assets')
    .set({ status_id: DELETED_STATUS })
    .where('id', '=', 'water-cycle')
    .execute();
  expect([await found('text=puddles'), await found('id=water-cycle')]).toEqual([
    [],
    ['water-cycle'],
  ]);
});

test('the pages hold each match once, and a bad page number is refused', async () => {
  const { total_records, per_page } = (await search('')).body.pagination;
  const ids = [];
  for (let page = 1; (page - 1) * per_page < total_records; page++)
    ids.push(...(await found(`page=${page}`)));
  expect(total_records).toBeGreaterThan(per_page);
  expect([ids.length, new Set(ids).size]).toEqual([total_records, total_records]);
  for (const page of ['0', '1.5', 'two']) expect((await search(`page=${page}`)).status).toBe(400);
});
