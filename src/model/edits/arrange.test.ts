import { describe, expect, test } from 'vitest';
import {
  addNodes,
  apply,
  compose,
  invert,
  placeForGap,
  placeInLevel,
  readNodes,
  relocate,
  slotAccepts,
  walk,
} from '../index.ts';
import { assets, node, outlet, outline, page, section, slot } from '../testing/builders.ts';

const typed = (id, component, children?) => node(id, children, { settings: { component } });
const catalogue = new Map([
  [
    'Quiz',
    {
      id: 'Quiz',
      title: 'Quiz',
      slots: { items: { title: 'Questions', allowed: { components: ['Question'] } } },
    },
  ],
]);
const start = assets(
  page('p', ['s', 't', 'o']),
  section(
    's',
    node('a', [
      node('b', [node('c')]),
      typed('quiz', 'Quiz', [node('stray'), typed('q', 'Question')]),
    ]),
  ),
  section('t', node('e', [node('c')])),
  outlet('o'),
);
const inPage = { asset: 'p', before: null };

function run({ edits }) {
  const after = apply(start, edits);
  const undone = apply(after, invert(edits));
  expect([...start.keys()].map((id) => undone.get(id))).toEqual([...start.values()]);
  return after;
}
const move = (list, id, to) => run(relocate(start, catalogue, { list, id }, to));
const idsIn = (tree) => [...walk(tree)].map(({ id }) => id);

test.each([
  [{}, true],
  [{ allowed: { components: [] } }, true],
  [{ allowed: { categories: ['Cards'] } }, true],
  [{ allowed: { components: ['Hero'] } }, false],
  [{ allowed: { components: ['Card'] }, prohibited: { categories: ['Cards'] } }, false],
])('a slot with %j takes a Card: %s', (rules, expected) => {
  expect(slotAccepts(rules, { id: 'Card', category: 'Cards' })).toBe(expected);
});

test('adding A > B > C twice gives every node its own id', () => {
  const tree = node('a', [node('b', [node('c')])]);
  expect(
    new Set(idsIn(run(addNodes(start, catalogue, slot('t', 'e'), [tree, tree])).get('t').tree))
      .size,
  ).toBe(8);
});

test('siblings go in all or not at all', () => {
  expect(() =>
    addNodes(start, catalogue, slot('s', 'quiz'), [typed('x', 'Question'), node('y')]),
  ).toThrow('Box does not fit in Quiz.');
});

describe('relocating', () => {
  test('a node that does not fit may still be reordered where it is', () => {
    expect(outline(move(slot('s', 'quiz'), 'stray', slot('s', 'quiz')).get('s').tree)).toBe(
      'a(b(c) quiz(q stray))',
    );
  });

  test('a node gets fresh ids when its new section has one of them', () => {
    const after = move(slot('s', 'a'), 'b', slot('t', 'e'));
    expect([outline(after.get('s').tree), new Set(idsIn(after.get('t').tree)).size]).toEqual([
      'a(quiz(stray q))',
      4,
    ]);
  });

  test('a node becomes a section, and a section a node', () => {
    const promoted = move(slot('s', 'a'), 'b', inPage);
    expect(idsIn(promoted.get(promoted.get('p').section_ids[3]).tree)).toHaveLength(2);
    const demoted = move(inPage, 't', slot('s', 'c'));
    expect([demoted.get('p').section_ids, idsIn(demoted.get('s').tree).length]).toEqual([
      ['s', 'o'],
      8,
    ]);
  });

  test.each([
    [slot('s', 'a'), 'b', slot('s', 'c'), 'cannot move into itself'],
    [inPage, 's', slot('s', 'c'), 'cannot move into itself'],
    [slot('s', 'a'), 'b', slot('s', 'quiz'), 'does not fit'],
    [inPage, 'o', slot('s', 'a'), 'only among sections'],
  ])('%j %s to %j is refused', (list, id, to, message) => {
    expect(() => move(list, id, to)).toThrow(message);
  });
});

test('a section added to a level goes last, but never after what follows the outlet', () => {
  const all = assets(
    page('root', ['header', 'o', 'footer']),
    page('plain', ['header']),
    outlet('o'),
  );
  expect(['root', 'plain'].map((id) => placeInLevel(all, id).before)).toEqual(['o', null]);
});

test('each gap between sections belongs to the innermost level that meets there', () => {
  const plan = { levels: { root: 'root', template: 'template', page: 'empty' }, themes: [] };
  const all = assets(
    page('root', ['header', 'o1', 'footer']),
    page('template', ['hero', 'o2', 'more']),
    page('empty'),
    ...['o1', 'o2'].map(outlet),
    ...['header', 'hero', 'more', 'footer'].map((id) => section(id)),
  );
  const gaps = Array.from({ length: compose(plan, all).sections.length + 1 }, (_, gap) =>
    placeForGap(plan, all, gap),
  );
  expect(gaps.map(({ level, before }) => `${level}:${before}`)).toEqual([
    'root:header',
    'template:hero',
    'page:null',
    'template:null',
    'root:null',
  ]);
});

test.each([
  ['words', 'must be an object or an array'],
  [[], 'must not be empty'],
  [{}, 'must not be empty'],
  [[node('a'), { text: {} }], 'Root component not detected - "settings.component" is not set.'],
  [
    { settings: { component: 'Box' }, slotMap: { items: {} } },
    'Slot "items" of a node must be a list.',
  ],
])('pasting %j is refused', (value, message) => {
  expect(readNodes(value).error).toContain(message);
});

test('a section that goes into a slot keeps its title as a label, and has it again on coming out', () => {
  const start = assets(
    page('p', ['s', 't']),
    section('s', node('a'), { title: 'Plan' }),
    section('t', node('b', [])),
  );
  const inSlot = apply(
    start,
    relocate(start, undefined, { list: { asset: 'p' }, id: 's' }, slot('t', 'b')).edits,
  );
  const { edits, lands } = relocate(
    inSlot,
    undefined,
    { list: slot('t', 'b'), id: 's~a' },
    { asset: 'p', before: null },
  );
  expect(apply(inSlot, edits).get(lands.section)).toMatchObject({
    title: 'Plan',
    tree: { id: 's~a' },
  });
});
