import { describe, expect, test } from 'vitest';
import {
  indexAssets,
  insertItem,
  listHolding,
  newId,
  putTrees,
  relocate,
  removeItem,
  setFields,
  setValue,
  withIdsFor,
} from '../../../model/index.ts';
import { node, outline, slot } from '../../../model/testing/builders.ts';
import { startTestServer } from '../../testing/test-server.ts';
import { selectAssets, toAssets } from '../assets/read-assets.ts';

const { call, db, stored } = await startTestServer();

const all = async () => indexAssets(await toAssets(selectAssets(db)));
async function save(build, user = 'editor') {
  const step = { id: newId(), label: 'Edit', edits: build(await all()) };
  const { status, body } = await call(user, 'POST', '/v1/edits', { steps: [step] });
  expect(status, body.meta.message).toBe(200);
}
const write = (asset, id, words, user?) =>
  save((assets) => [setValue(assets, { asset, node: id }, ['text', 'title'], words)], user);
const move = (asset, id, to) =>
  save(
    (assets) => relocate(assets, undefined, { list: listHolding(assets, asset, id), id }, to).edits,
  );
async function addSection(page, id, children) {
  const tree = node('root', children);
  const { product_id } = await stored(page);
  await save(() => [
    { op: 'create', section: { id, product_id, title: id, tree } },
    { op: 'insert', at: { asset: page, before: null }, item: { id } },
  ]);
}
const history = async (id = 'moon', query = '') =>
  (await call('qa', 'GET', `/v1/assets/${id}/history${query}`)).body;
const idsIn = (assets) => assets.map(({ id }) => id).sort();
const shapeOf = async (id) => outline((await stored(id)).tree);
const revert = (id, version) =>
  call('editor', 'POST', `/v1/assets/${id}/version/${version}/save`, { excluded_sections: [] });

describe('the history of a page', () => {
  test('has its own saves and those of its sections, newest first, with both sides', async () => {
    await addSection('moon', 'a', [node('x')]);
    await write('a', 'x', 'Craters', 'designer');
    await save((assets) => setFields(assets.get('moon'), { title: 'Our moon' }));

    const [retitled, written, added] = (await history()).results;
    expect(retitled.after).toMatchObject([{ id: 'moon', title: 'Our moon' }]);
    expect(written).toMatchObject({
      user: { id: 'designer' },
      before: [{ id: 'a', version: 1 }],
      after: [{ id: 'a', version: 2 }],
    });
    expect([idsIn(added.before), idsIn(added.after)]).toEqual([['moon'], ['a', 'moon']]);
  });

  test('counts a run of typing as one change, until someone else types', async () => {
    await addSection('moon', 'a', [node('x')]);
    for (const words of ['C', 'Cra', 'Craters']) await write('a', 'x', words);
    await write('a', 'x', 'Craters!', 'designer');
    const spans = (await history()).results
      .slice(0, 2)
      .map(({ before, after }) => [before[0].version, after[0].version]);
    expect(spans).toEqual([
      [4, 5],
      [1, 4],
    ]);
  });

  test('leaves out what happened to a section while the page did not list it', async () => {
    await addSection('fractions', 'a', [node('x')]);
    await write('a', 'x', 'Before');
    const count = (await history()).results.length;
    await save((assets) => [insertItem(assets, { asset: 'moon', before: null }, { id: 'a' })]);
    await save((assets) => [removeItem(assets, { asset: 'moon' }, 'a')]);
    await write('a', 'x', 'After');

    const { results, other_pages } = await history();
    expect([results.length, other_pages]).toEqual([count + 2, { a: 1 }]);
  });

  test('comes in parts that join without a gap', async () => {
    for (let count = 0; count < 25; count++)
      await save((assets) => setFields(assets.get('moon'), { title: `Moon ${count}` }));
    const first = await history();
    const second = await history('moon', `?from=${first.earlier}`);
    expect(second.results[0].after[0].version).toBe(first.results.at(-1).before[0].version);
    expect([first.results.length, second.earlier]).toEqual([20, undefined]);
  });

  test.each([
    ['nothing', '', 404],
    ['fractions-plan', '', 422],
    ['moon', '?from=7', 404],
  ])('of %s%s is refused with %i', async (id, query, status) => {
    expect((await call('qa', 'GET', `/v1/assets/${id}/history${query}`)).status).toBe(status);
  });
});

describe('a revert', () => {
  async function twoSections(pageOfB = 'moon') {
    await addSection('moon', 'a', [node('x'), node('y')]);
    await addSection(pageOfB, 'b', [node('z')]);
  }

  test.each(['moon', 'fractions'])('keeps a node that has moved in to %s', async (page) => {
    await twoSections(page);
    await move('a', 'x', slot('b', 'root'));
    await save((assets) => [insertItem(assets, slot('b', 'root'), node('new'))]);
    await revert('b', 1);
    expect(await shapeOf('b')).toBe('root(z a~x)');
  });

  test('does not double a node that has moved out, and brings back one that was deleted', async () => {
    await twoSections();
    await move('a', 'x', slot('b', 'root'));
    await save((assets) => [removeItem(assets, slot('a', 'root'), 'y')]);
    await revert('a', 1);
    expect([await shapeOf('a'), await shapeOf('b')]).toEqual(['root(y)', 'root(z a~x)']);
  });

  test('keeps a node that was cut in one save and pasted in another', async () => {
    await twoSections();
    await save((assets) => [removeItem(assets, slot('a', 'root'), 'x')]);
    const place = slot('b', 'root');
    await save(
      (assets) =>
        putTrees(assets, undefined, place, [withIdsFor(assets, place, 'a', node('x'))]).edits,
    );
    await write('b', 'z', 'Later');
    await revert('b', 1);
    expect((await stored('b')).tree).toEqual(node('root', [node('z'), node('a~x')]));
  });

  test('of a page keeps the section that a node has become', async () => {
    await twoSections();
    const { version } = await stored('moon');
    await move('a', 'x', { asset: 'moon', before: null });
    const { section_ids } = await stored('moon');
    await addSection('moon', 'c', []);
    await revert('moon', version);
    expect((await stored('moon')).section_ids).toEqual(section_ids);
  });

  test('to the first version of a page keeps the name that it was made with', async () => {
    const { subtype } = await stored('moon');
    const made = await call('editor', 'POST', '/v1/pages', {
      subtype_id: subtype.id,
      sur_ids: ['sur-brightpath'],
      is_cloneable_template: false,
    });
    const [{ id }] = made.body.pages;
    for (const title of ['Tides', 'Waves'])
      await save((assets) => setFields(assets.get(id), { title, description: 'The sea.' }));

    const first = await call('qa', 'GET', `/v1/assets/${id}/version/1`);
    expect(first.body.data.asset.title).toBe('Tides');
    expect((await history(id)).results.at(-1)).toMatchObject({
      before: [],
      after: [{ title: 'Tides' }],
    });
    await revert(id, 1);
    expect(await stored(id)).toMatchObject({ title: 'Tides', description: 'The sea.' });
  });
});
