import { insertItem, moveItem, removeItem, walk } from '../../model/index.ts';

/** The demo's pages that a random writer starts with. */
export const PAGES = ['fractions', 'moon', 'ratios', 'grade-3', 'shadows'];

/** Makes changes at random. Each text that it writes has `mark` in it, and each address is noted. */
export function randomWriter(writer, mark, numbers, addresses) {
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
        subtype_id: (await writer.asset('fractions')).subtype.id,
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
