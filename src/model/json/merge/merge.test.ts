import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTreeFault, indexNodes, isEqual, plainTextOf } from '../../index.ts';
import { node, outline } from '../../testing/builders.ts';
import { afterIntents, intent, world } from '../../testing/random-edits.ts';
import { merge } from './merge.ts';

const SETTINGS = { seed: 20_250_228, numRuns: 1000 };

function merged(base, mine, theirs) {
  const { value, conflicts } = merge(base, mine, theirs);
  expect(conflicts).toEqual([]);
  return value;
}
const clashesAt = (...sides) => merge(...sides).conflicts.map(({ path }) => path);

describe('values', () => {
  test.each([
    ['keys', { a: 1, b: 1 }, { a: 2, b: 1, c: 0 }, { a: 1 }, { a: 2, c: 0 }],
    ['an object that both made', {}, { x: { a: 1 } }, { x: { b: 2 } }, { x: { a: 1, b: 2 } }],
    ['neighbouring words', 'the red cat', 'the big cat', 'the red dog', 'the big dog'],
    ['both ends of a text', 'Add it.', 'First: Add it.', 'Add it. Check.', 'First: Add it. Check.'],
    ['the same correction', 'teh cat sat', 'the cat sat', 'the cat ran', 'the cat ran'],
    ['a text without spaces', '我爱数学', '你爱数学', '我爱科学', '你爱科学'],
    ['items that both added', [1], [1, 2], [1, 3], [1, 3, 2]],
    ['an item that both added', [1], [1, 2], [1, 2, 3], [1, 2, 3]],
    ['an item that one added twice', [0], [0, 5, 5], [0, 5], [0, 5, 5]],
    ['a removal beside an edit', ['a', 'b', 'c'], ['b', 'c'], ['a', 'x', 'c'], ['x', 'c']],
    ['a move and an addition', ['a', 'b', 'c'], ['b', 'c', 'a'], ['a', 'b', 'x', 'c'], [...'bxca']],
    [
      'two keys of one item, beside a new item',
      [{ text: 'One half', right: false }],
      [{ text: 'One half', right: true }, { text: 'A third' }],
      [{ text: 'One half exactly', right: false }],
      [{ text: 'One half exactly', right: true }, { text: 'A third' }],
    ],
    [
      'an item that moved and was edited',
      [{ id: 'a', n: 1 }, { id: 'b' }],
      [{ id: 'b' }, { id: 'a', n: 1 }],
      [{ id: 'a', n: 2 }, { id: 'b' }],
      [{ id: 'b' }, { id: 'a', n: 2 }],
    ],
  ])('%s merge', (_, base, mine, theirs, value) => {
    expect(merged(base, mine, theirs)).toEqual(value);
  });

  test.each([
    ['a number', 1, 2, 3],
    ['one word', 'the cat', 'the dog', 'the fox'],
    ['one gap', 'a c', 'a b c', 'a x c'],
    ['a date, which is one word', '2025-01-02', '2026-01-02', '2025-03-02'],
    ['edits that would run two words together', 'a ', 'a b', 'a'],
    ['a colour, which is one word', 'rgb(0, 0, 0)', 'rgb(9, 0, 0)', 'rgb(0, 0, 9)'],
    ['an item added in two places', ['a'], ['a', 'b'], ['b', 'a']],
    ['a removal and an edit', { n: 1 }, undefined, { n: 2 }],
    ['an item moved two ways', [...'abcde'], [...'bcade'], [...'bcdea']],
  ])('%s is a conflict, in which mine stands', (_, base, mine, theirs) => {
    expect(merge({ x: base, y: 0 }, { x: mine, y: 0 }, { x: theirs, y: 1 })).toEqual({
      value: { x: mine, y: 1 },
      conflicts: [{ path: ['x'], base, mine, theirs }],
    });
  });

  test.each([
    ['mine', 'First, fold the red strip twice'],
    ['both', 'First, fold the long green red strip twice'],
  ])('keeping %s settles only the words that clash', (keep, value) => {
    const sides = [
      'fold the big strip',
      'fold the red strip twice',
      'First, fold the long green strip',
    ];
    expect(merge(...sides, { keep })).toMatchObject({ value, conflicts: [{ path: [] }] });
  });

  test('a conflict names an item by its id, or else by its place', () => {
    expect(clashesAt(...[1, 2, 3].map((n) => [{ id: 'a', n }]))).toEqual([['a', 'n']]);
    expect(clashesAt(...[1, 2, 3].map((n) => [0, { n }]))).toEqual([[1, 'n']]);
  });
});

describe('rich text', () => {
  const text = (words, ...marks) => ({
    type: 'text',
    text: words,
    ...(marks.length > 0 && { marks: marks.map((type) => ({ type })) }),
  });
  const doc = (...blocks) => ({
    format: 'proseMirror',
    doc: {
      type: 'doc',
      content: blocks.map((block) => ({
        type: 'paragraph',
        content: typeof block === 'string' ? [text(block)] : block,
      })),
    },
  });

  test('a new block, and edits to two sentences of another, all stay', () => {
    const value = merged(
      doc('Fold the strip. Count the parts.', 'Well done.'),
      doc('Warm up.', 'Fold the paper strip. Count the parts.', 'Well done.'),
      doc('Fold the strip. Count the equal parts.', 'Well done!'),
    );
    expect(plainTextOf(value)).toBe(
      'Warm up.\nFold the paper strip. Count the equal parts.\nWell done!',
    );
  });

  test('a word made bold stays so while another is rewritten', () => {
    const bold = (rest) => doc([text('Fold '), text('one', 'bold'), text(rest)]);
    expect(
      merged(doc('Fold one red strip'), bold(' red strip'), doc('Fold one blue strip')),
    ).toEqual(bold(' blue strip'));
  });

  test('removing a block that the other side edited is a conflict', () => {
    expect(clashesAt(doc('One', 'Two'), doc('One'), doc('One', 'Two more'))).toEqual([
      ['doc', 'content', 1],
    ]);
  });
});

describe('trees', () => {
  const root = (...children) => node('root', children);
  const said = (id, title) => node(id, undefined, { text: { title } });

  test('an edit follows its node into another slot', () => {
    const value = merged(
      root(said('a', 'One'), node('box', [])),
      root(said('a', 'Uno'), node('box', [])),
      root(node('box', [said('a', 'One')])),
    );
    expect(value).toEqual(root(node('box', [said('a', 'Uno')])));
  });

  test('two moves in one slot both stay', () => {
    const row = (ids) => root(...[...ids].map((id) => node(id)));
    expect(outline(merged(row('abcdefg'), row('bcadefg'), row('abcdgef')))).toBe(
      'root(b c a d g e f)',
    );
  });

  test.each([
    ['an edit of what they removed', root(node('a', [said('x', '2')]), node('b')), root(node('b'))],
    ['removing what they edited', root(node('b')), root(node('a', [said('x', '2')]), node('b'))],
    [
      'adding to what they removed',
      root(node('a', [said('x', '1')]), node('b', [node('new')])),
      root(node('a', [said('x', '1')])),
    ],
    [
      'moving two nodes into each other',
      root(node('a', [said('x', '1'), node('b')])),
      root(node('b', [node('a', [said('x', '1')])])),
    ],
  ])('%s is a conflict, in which mine stands', (_, mine, theirs) => {
    const { value, conflicts } = merge(root(node('a', [said('x', '1')]), node('b')), mine, theirs);
    expect(conflicts).toHaveLength(1);
    expect(outline(value)).toBe(outline(mine));
  });
});

describe('seeded properties', () => {
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));

  test('a change on one side alone, or the same on both, is the result', () => {
    const property = fc.property(json, json, (base, changed) => {
      expect(merged(base, changed, base)).toEqual(changed);
      expect(merged(base, base, changed)).toEqual(changed);
      expect(merged(base, changed, changed)).toEqual(changed);
    });
    fc.assert(property, SETTINGS);
  });

  /** Runs `check` on each merge without conflicts, of which there must be plenty. */
  function forCleanMerges(sides, check) {
    let clean = 0;
    const property = fc.property(sides, ([base, mine, theirs]) => {
      const { value, conflicts } = merge(base, mine, theirs);
      if (conflicts.length > 0) return;
      clean++;
      check(value, base, mine, theirs);
    });
    fc.assert(property, SETTINGS);
    expect(clean).toBeGreaterThan(SETTINGS.numRuns / 4);
  }

  const change = fc.record({ at: fc.nat(), drops: fc.nat(1), adds: fc.nat(2) });
  const changed = (words, changes, name) =>
    changes.reduce((list, { at, drops, adds }, n) => {
      const fresh = Array.from({ length: adds }, (_, index) => `${name}${n}${index}`);
      return list.toSpliced(at % (list.length + 1), drops, ...fresh);
    }, words);
  const changes = fc.array(change, { minLength: 1, maxLength: 3 });
  const wordLists = fc.tuple(changes, changes).map(([mine, theirs]) => {
    const base = Array.from({ length: 14 }, (_, index) => `w${index}`);
    return [base, changed(base, mine, 'm'), changed(base, theirs, 't')];
  });

  test.each([
    ['a text', (words) => words.join(' '), (text) => text.split(' ').filter(Boolean)],
    ['an array', (words) => words, (items) => items],
    ['items with ids', (words) => words.map((id) => ({ id })), (list) => list.map(({ id }) => id)],
  ])(
    '%s holds all that either added, nothing that either removed, and in order',
    (_, make, read) => {
      forCleanMerges(
        wordLists.map((lists) => lists.map(make)),
        (...values) => {
          const [result, base, mine, theirs] = values.map(read);
          const stays = (word) =>
            !base.includes(word) || (mine.includes(word) && theirs.includes(word));
          expect(result.toSorted()).toEqual(
            [...new Set([...mine, ...theirs])].filter(stays).sort(),
          );
          for (const side of [mine, theirs])
            expect(result.filter((word) => side.includes(word))).toEqual(side.filter(stays));
        },
      );
    },
  );

  const intents = fc.array(intent, { minLength: 1, maxLength: 8, size: 'max' });
  const trees = fc
    .tuple(world, intents, intents)
    .map(([start, ...series]) =>
      [start, ...series.map((each) => afterIntents(start, each))].map(
        (state) => state.get('s').tree,
      ),
    );

  /** Every fact about a tree: where each node stands, and each of its plain values. */
  function factsOf(tree) {
    const leaves = (value, path) =>
      value && typeof value === 'object'
        ? Array.isArray(value)
          ? []
          : Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
        : [[path, value]];
    return new Map(
      [...indexNodes(tree)].flatMap(([id, { node: found, parent }]) => [
        [`${id} in`, `${parent?.location.node.id}/${parent?.slot}`],
        ...leaves({ ...found, slotMap: undefined }, id),
      ]),
    );
  }

  test("a tree without conflicts holds both sides' changes, and no others", () => {
    forCleanMerges(trees, (...values) => {
      const [result, base, mine, theirs] = values.map(factsOf);
      for (const fact of new Set(
        [result, base, mine, theirs].flatMap((facts) => [...facts.keys()]),
      )) {
        const [was, own, other] = [base, mine, theirs].map((facts) => facts.get(fact));
        const isMergedText = ![own, other].includes(was) && typeof result.get(fact) === 'string';
        if (isMergedText && own !== other && !fact.endsWith(' in')) continue;
        expect([fact, result.get(fact)]).toEqual([fact, isEqual(was, own) ? other : own]);
      }
    });
  });

  test('a merged tree is sound, conflicts or not', () => {
    const property = fc.property(trees, (sides) => {
      expect(findTreeFault(merge(...sides).value)).toBeUndefined();
    });
    fc.assert(property, SETTINGS);
  });
});
