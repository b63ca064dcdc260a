// What drafts promise, over seeded mixes of every kind of change, with live work in between.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPage, TEMPLATE_ROUTES } from '../../model/index.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { drafting } from '../testing/drafting.ts';
import { PAGES, randomWriter } from '../testing/random-writer.ts';
import { startTestServer } from '../testing/test-server.ts';

const server = await startTestServer();
const { call, db } = server;
const { as, start, read, publish, previewToken } = drafting(server);

const SEEDS = [11, 22, 33, 44];

async function setUp(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.nat()), { seed, numRuns: 1 });
  const fixed = TEMPLATE_ROUTES.map(({ pattern }) => pattern).filter((path) => !path.includes('{'));
  const addresses = new Set([...fixed, ...PAGES.map((id) => `/pages/${id}`)]);
  const draft = await start('admin');
  return {
    draft,
    numbers,
    inDraft: randomWriter(draft, 'drafted', numbers, addresses),
    inLive: randomWriter(as('admin'), 'fixed', numbers, addresses),
    /** What each public route gives, where it gives anything. */
    async crawl(more = '') {
      const urls = [
        ...[...addresses].map((path) => `/v1/composed_page?path=${path}`),
        ...PAGES.flatMap((id) => [
          `/v1/scope_data/children?id=${id}`,
          `/v1/scope_data/asset_by_id?id=${id}`,
        ]),
        '/v1/scope_data/search?text=title',
      ];
      const found = {};
      for (const url of urls) {
        const { status, body } = await call(undefined, 'GET', url + more);
        expect([200, 404]).toContain(status);
        if (status === 200) found[url] = withoutVersions(body.page ?? body.data);
      }
      return found;
    },
  };
}

const withoutVersions = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (key === 'version' ? undefined : each)));

test.each(SEEDS)(
  'nothing leaks, publishing gives the preview, and a rollback the past (seed %i)',
  async (seed) => {
    const { draft, inDraft, crawl } = await setUp(seed);
    const readAll = async () =>
      withoutVersions(await toAssets(selectAssets(db).orderBy('asset.position')));
    const [before, records] = [await crawl(), await readAll()];
    expect(Object.keys(before).filter((url) => url.includes('scope_data'))).toHaveLength(11);
    await inDraft(30);
    expect(await crawl()).toEqual(before);

    const preview = await crawl(`&preview=${await previewToken(draft.id)}`);
    expect(JSON.stringify(preview)).toContain('drafted');
    await publish(draft.id);
    expect(await crawl()).toEqual(preview);

    await publish((await draft.call('rollBackDraft', { id: draft.id })).draft.id);
    expect(await crawl()).toEqual(before);
    const after = await readAll();
    expect(after.slice(0, records.length)).toEqual(records);
    expect(
      after.slice(records.length).filter((page) => isPage(page) && page.status_id !== 5),
    ).toEqual([]);
  },
);

test.each(SEEDS)(
  'with live work in between, the same holds once the conflicts are settled (seed %i)',
  async (seed) => {
    const { draft, numbers, inDraft, inLive, crawl } = await setUp(seed);
    for (let round = 0; round < 6; round++) {
      await inDraft(5);
      await inLive(4);
    }
    expect(JSON.stringify(await crawl())).not.toContain('drafted');

    for (
      let [open] = (await read(draft.id)).conflicts;
      open;
      [open] = (await read(draft.id)).conflicts
    ) {
      const choice = open.choices[numbers.next().value % open.choices.length];
      await draft.call('resolveConflict', { id: draft.id, conflict: open.id, choice });
    }
    const preview = await crawl(`&preview=${await previewToken(draft.id)}`);
    await publish(draft.id);
    expect(await crawl()).toEqual(preview);
  },
);
