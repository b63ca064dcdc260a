import { expect, test } from 'vitest';
import { reasonsHidden } from '../../model/content/availability.ts';
import { isPage, isSection } from '../../model/index.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { startTestServer } from '../testing/test-server.ts';
import { findAudience, selectVisible } from './audience.ts';

const { call, db } = await startTestServer();

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function pickerOf(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

test.each([11, 222, 3333])('the model says what pupils get, with seed %i', async (seed) => {
  const pick = pickerOf(seed);
  const sources = (await call('qa', 'GET', '/v1/composed_page/sources?path=/')).body;
  const appGroups = sources.media_group_ids;
  const groups = await db.selectFrom('media_groups').select('id').execute();
  const [own] = appGroups;
  const other = groups.map(({ id }) => id).find((id) => !appGroups.includes(id));
  expect(other).toBeDefined();

  for (const asset of await toAssets(selectAssets(db).orderBy('asset.id'))) {
    const { id, product_id } = asset;
    if (product_id !== sources.plan.app) continue;
    const [from, until] = pick([[], [], [], [], [0, 0], [1], [-2, -1], [-1, 1]]).map(dayIn);
    const values = {
      status_id: pick([1, 1, 1, 1, 1, 2, 5]),
      media_group_ids: pick([[own], [own], [own], [own, other], [other], []]),
    };
    await db.updateTable('assets').set(values).where('id', '=', id).execute();
    const to = { available_from: from, available_until: until };
    const edits = [{ op: 'set', asset: id, path: ['public_info'], from: asset.public_info, to }];
    const steps = [{ id: `dates-${id}`, label: 'Dates', edits }];
    expect((await call('admin', 'POST', '/v1/edits', { steps })).status).toBe(200);
  }

  const assets = await toAssets(selectAssets(db));
  const isGot = (asset, known = {}) =>
    reasonsHidden(asset, new Date(), { appGroups, ...known }).length === 0;
  const idsOf = (some) => some.map(({ id }) => id).sort();
  const visible = await toAssets(selectVisible(db, await findAudience(db, undefined, undefined)));
  expect(idsOf(assets.filter((asset) => isGot(asset)))).toEqual(idsOf(visible));
  expect(visible.length).toBeGreaterThan(5);

  for (const page of assets.filter(
    (each) => isPage(each) && each.product_id === sources.plan.app,
  )) {
    const { status, body } = await call(
      undefined,
      'GET',
      `/v1/composed_page?path=/pages/${page.id}`,
    );
    expect(status === 200, page.id).toBe(isGot(page, { byItself: true }));
    if (!isGot(page) || status === 200) {
      const listed = assets.filter(
        (each) => isSection(each) && each.tree && page.section_ids.includes(each.id),
      );
      const drawn = body.page?.sections.filter(({ owner }) => owner === page.id) ?? [];
      expect(idsOf(listed.filter((each) => isGot(each, { listedBy: page })))).toEqual(idsOf(drawn));
    }
  }
});
