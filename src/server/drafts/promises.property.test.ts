// What drafts promise, over seeded mixes of every kind of change, with live work in between.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  insertItem,
  isPage,
  moveItem,
  removeItem,
  TEMPLATE_ROUTES,
  walk,
} from '../../model/index.ts';
import { selectAssets, toAssets } from '../content/assets/read-assets.ts';
import { drafting } from '../testing/drafting.ts';
import { startTestServer } from '../testing/test-server.ts';

const server = await startTestServer();
const { call, db, stored } = server;
const { as, start, read, publish, previewToken } = drafting(server);

const PAGES = ['fractions', 'moon', 'ratios', 'grade-3', 'shadows'];
const SEEDS = [11, 22, 33, 44];
const LESSON = (await stored('fractions')).subtype.id;

/** Makes changes at random. Each text that it writes has `mark` in it, and each address is noted. */
function randomWriter(writer, mark, numbers, addresses) {
  const pick = (choices) => choices[numbers.next().value % choices.length];
  const pages = [...PAGES];
  let count = 0;
  const word = () => `${mark}${++count}`;
  function slug() {
    addresses.add(`/${word()}`);
    return `${mark}${count}`;
  }

  async function writeInNode(page) {
    const section = await writer.asset(pick(page.section_ids));
    const node = pick(
      [...walk(section.tree)].filter(
        ({ text }) => typeof Object.values(text ?? {})[0] === 'string',
      ),
    );
    if (!node) return;
    const [key, was] = Object.entries(node.text)[0];
    await writer.write(
      [section.id, node.id, 'text', key],
      pick([`${was} ${word()}`, `${word()} ${was}`, word()]),
    );
  }
  const relist = (page, build) =>
    writer.edit([page.id, ...page.section_ids], (assets) => build(assets, { asset: page.id }));
  const inSections = [
    writeInNode,
    writeInNode,
    writeInNode,
    (page) => relist(page, (assets, list) => removeItem(assets, list, pick(page.section_ids))),
    (page) =>
      relist(page, (assets, list) =>
        moveItem(assets, list, page.section_ids[0], { ...list, before: null }),
      ),
    (page) => writer.call('setStatus', { id: pick(page.section_ids), status_id: pick([1, 2]) }),
  ];
  const inPage = [
    (page) => {
      const tree = { id: 'n1', component: 'Heading', text: { text: word() } };
      const section = { id: word(), product_id: 'brightpath', title: word(), tree };
      const before = pick([null, ...page.section_ids]);
      return relist(page, (assets, list) => [
        { op: 'create', section },
        insertItem(assets, { ...list, before }, { id: section.id }),
      ]);
    },
    ({ id }) => writer.call('updateMetadata', { id, title: `Title ${word()}` }),
    ({ id }) => writer.call('setStatus', { id, status_id: pick([1, 1, 2]) }),
    ({ id }) =>
      writer.call('updatePublicInfo', {
        id,
        public_info: pick([{}, { available_from: '2999-01-01' }]),
      }),
    ({ id }) =>
      writer.call('setAssetMediaGroups', {
        assetId: id,
        mediaGroupIds: pick([[], ['brightpath-extras']]),
        surIds: ['sur-brightpath'],
      }),
    ({ id }) => writer.call('createSlug', { asset_id: id, slug: slug() }),
    ({ id }) =>
      id !== 'grade-3' && writer.call('linkAsset', { id: 'grade-3', kind: 'child', child_id: id }),
    async ({ id }) => {
      const json = JSON.stringify({ tokens: [{ tokenName: '$ink', tokenValue: word() }] });
      const { theme } = await writer.call('createTheme', {
        id: word(),
        name: word(),
        type_id: 1,
        json,
      });
      await writer.call('attachTheme', { pageId: id, themeId: theme.id });
    },
    async () => {
      const made = await writer.call('createPage', {
        subtype_id: LESSON,
        sur_ids: ['sur-brightpath'],
        is_cloneable_template: false,
      });
      const { id } = made.pages[0];
      await writer.call('updateMetadata', { id, title: `Title ${word()}` });
      await writer.call('setAssetMediaGroups', {
        assetId: id,
        mediaGroupIds: ['brightpath-core'],
        surIds: ['sur-brightpath'],
      });
      await writer.call('setStatus', { id, status_id: 1 });
      pages.push(id);
      addresses.add(`/pages/${id}`);
    },
  ];

  return async (changes) => {
    for (let made = 0; made < changes; made++) {
      const page = await writer.asset(pick(pages));
      await pick(page.section_ids.length > 0 ? pick([inSections, inPage]) : inPage)(page);
    }
  };
}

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
