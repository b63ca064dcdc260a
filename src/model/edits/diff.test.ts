import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, extendedDataFields, invert, setValue } from '../index.ts';
import { assets, node, outline, page, section } from '../testing/builders.ts';
import { afterIntents, asJson, intent, world } from '../testing/random-edits.ts';
import { diff } from './diff.ts';

const SETTINGS = { seed: 20_250_228, numRuns: 500 };

const ids = fc.shuffledSubarray(['a', 'b', 'c', 'd']);
const data = fc.dictionary(fc.constantFrom('a', 'b'), fc.oneof(fc.nat(2), fc.constant({ x: 1 })), {
  noNullPrototype: true,
});
const fields = fc.record({
  title: fc.constantFrom('One', 'Two'),
  status_id: fc.constantFrom(1, 2, 5),
  public_info: data,
  extended_data: data.map((settings) => ({ settings })),
  media_group_ids: ids,
  child_ids: ids,
  section_ids: fc.shuffledSubarray(['s', 't']),
  slugs: ids.map((list) => list.map((slug) => ({ id: slug, slug }))),
  asset_theme: fc.constantFrom(null, { id: 'sea', name: 'Sea' }),
});
const withFields = (state, values) =>
  new Map(state).set('p', {
    ...state.get('p'),
    ...values,
    ...extendedDataFields(values.extended_data),
  });

const edited = fc
  .tuple(world, fc.array(intent, { maxLength: 15, size: 'max' }))
  .map(([start, intents]) => [start, afterIntents(start, intents)]);

test.each([
  ['one was edited into the other', edited],
  ['they have only node ids in common', fc.tuple(world, world)],
])('diff(a, b) turns a into b, and its inverse b into a, where %s', (_, pairs) => {
  const property = fc.property(pairs, fields, fields, (pair, first, second) => {
    const [a, b] = [withFields(pair[0], first), withFields(pair[1], second)];
    const edits = JSON.parse(JSON.stringify(diff(a, b)));
    expect(asJson(apply(a, edits))).toEqual(asJson(b));
    expect(asJson(apply(b, invert(edits)))).toEqual(asJson(a));
    expect(diff(b, b)).toEqual([]);
  });
  fc.assert(property, SETTINGS);
});

const withTree = (...children) => assets(section('s', node('root', children)));
const titled = (id, title, children?) => node(id, children, { text: { title } });

test('a tree is told node by node, so the edits also apply over other changes', () => {
  const base = withTree(titled('a', 'A'), titled('b', 'B', [node('c')]), node('d'));
  const head = withTree(node('new', [node('c')]), titled('b', 'Bee'), titled('a', 'A'));
  const edits = diff(base, head);
  expect(edits.map(({ op }) => op).sort()).toEqual(['insert', 'move', 'move', 'remove', 'set']);

  const theirs = apply(base, [setValue(base, { asset: 's', node: 'a' }, ['text', 'title'], 'Ay')]);
  const { tree } = apply(theirs, edits).get('s');
  expect(outline(tree)).toBe('root(new(c) b a)');
  expect(tree.slotMap.items[2].text.title).toBe('Ay');
});

test('a new section is created and listed, and a new page is refused', () => {
  const base = assets(page('p'));
  const head = assets(page('p', ['s']), section('s', undefined, { version: 0, status_id: 2 }));
  expect(asJson(apply(base, diff(base, head)))).toEqual(asJson(head));
  expect(() => diff(base, assets(page('q')))).toThrow('There is no asset with the id "q".');
});

test('a tree in which hundreds of nodes differ is replaced in one edit', () => {
  const many = (title) =>
    withTree(...Array.from({ length: 300 }, (_, n) => titled(`n${n}`, title)));
  expect(diff(many('a'), many('b'))).toMatchObject([{ op: 'set', path: ['tree'] }]);
});
