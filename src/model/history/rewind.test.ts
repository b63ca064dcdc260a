import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diff } from '../edits/diff.ts';
import { apply, insertItem, relocate, removeItem, setFields, setValue } from '../index.ts';
import { assets, node, outline, page, section, slot } from '../testing/builders.ts';
import { afterIntents, intent, world } from '../testing/random-edits.ts';
import { sectionsOf } from './joined-sections.ts';
import { goalOfRestore, goalOfUndo, withinBounds } from './rewind.ts';
import { groupSittings } from './sittings.ts';

const start = assets(
  page('p', ['a', 'b']),
  section('a', node('r', [node('x', undefined, { text: { t: 'One two three' } }), node('y')])),
  section('b', node('r', [node('z')])),
);
const after = (state, build) => apply(state, [build(state)].flat());
const write =
  (words, asset = 'a', id = 'x') =>
  (state) =>
    setValue(state, { asset, node: id }, ['text', 't'], words);
const moveX = (state) =>
  relocate(state, undefined, { list: slot('a', 'r'), id: 'x' }, slot('b', 'r')).edits;
const shapes = (state) => sectionsOf(state, 'p').map(({ tree }) => outline(tree));

/** The assets once the edits that reach for a goal have been applied. */
function reach(now, goal, { moves = [], leftOut = [] } = {}) {
  const bounds = { moves, shared: new Set(leftOut), leftOut: new Set(leftOut) };
  const { assets: wanted, stays } = withinBounds('p', now, goal, bounds);
  return { state: apply(now, diff(now, wanted)), stays, clashes: goal.clashes };
}
const undo = (now, before, later) =>
  reach(
    now,
    goalOfUndo('p', now, {
      before: [],
      after: [...later.values()],
      sides: { before, after: later },
    }),
  );
const restore = (now, then, bounds?) => reach(now, goalOfRestore('p', now, then, []), bounds);

describe('undoing one change', () => {
  const changed = after(start, write('Uno two three'));

  test('keeps later words in the same text', () => {
    const { state, clashes } = undo(after(changed, write('Uno two tres')), start, changed);
    expect([state.get('a').tree.slotMap.items[0].text.t, clashes]).toEqual(['One two tres', []]);
  });

  test('leaves words that were changed again, and says so', () => {
    const now = after(changed, write('Eins two three'));
    const { state, clashes } = undo(now, start, changed);
    expect(state).toEqual(now);
    expect(clashes).toMatchObject([{ node: { id: 'a~x' }, isGone: false }]);
  });

  test('follows a node to another section', () => {
    const { state } = undo(after(changed, moveX), start, changed);
    expect(state.get('b').tree.slotMap.items[1].text.t).toBe('One two three');
    expect(shapes(state)).toEqual(['r(y)', 'r(z a~x)']);
  });

  test('keeps what it added, once someone has written in it', () => {
    const added = after(start, (state) => insertItem(state, slot('b', 'r'), node('n')));
    const now = after(added, write('Mine', 'b', 'n'));
    expect(shapes(undo(added, start, added).state)).toEqual(shapes(start));
    expect(undo(now, start, added).state).toEqual(now);
  });

  test('brings back a section in its place', () => {
    const dropped = after(start, (state) => removeItem(state, { asset: 'p' }, 'a'));
    expect(undo(dropped, start, dropped).state).toEqual(start);
  });
});

describe('restoring a page', () => {
  test('takes a node back to the section that it was in', () => {
    expect(restore(after(start, moveX), start).state).toEqual(start);
  });

  test('leaves its status alone', () => {
    const now = after(start, (state) => setFields(state.get('p'), { title: 'New', status_id: 2 }));
    expect(restore(now, start).state.get('p')).toMatchObject({ title: 'p', status_id: 2 });
  });

  test('neither changes a section that is left out, nor doubles what has moved there', () => {
    const now = after(start, moveX);
    const moves = [{ id: 'a~x', direction: 'to', place: { id: 'b', title: 'b' } }];
    const { state, stays } = restore(now, start, { moves, leftOut: ['b'] });
    expect([state, stays]).toMatchObject([now, moves]);
  });
});

describe('after any edits', () => {
  const history = fc.tuple(world, fc.array(intent, { maxLength: 8 }));
  const trees = (state) => sectionsOf(state, 'p').map(({ id, tree }) => [id, tree]);
  const holds = (check) =>
    fc.assert(
      fc.property(history, ([then, intents]) => check(then, afterIntents(then, intents))),
      { seed: 1, numRuns: 300 },
    );

  test('restoring gives the page as it was', () => {
    holds((then, now) => void expect(trees(restore(now, then).state)).toEqual(trees(then)));
  });

  test('so does undoing them as the latest change', () => {
    holds((then, now) => void expect(trees(undo(now, then, now).state)).toEqual(trees(then)));
  });

  test('undoing a change that changed nothing changes nothing', () => {
    holds((then, now) => void expect(trees(undo(now, then, then).state)).toEqual(trees(now)));
  });
});

test('a sitting ends with another person, or with a pause of over half an hour', () => {
  const at = (id, minute) => {
    const date = new Date(minute * 60_000).toISOString();
    return { user: { id }, start_date_utc: date, create_date_utc: date };
  };
  const sittings = groupSittings([
    at('a', 100),
    at('a', 70),
    at('a', 39),
    at('b', 38),
    at('a', 37),
  ]);
  expect(sittings.map((sitting) => sitting.length)).toEqual([2, 1, 1, 1]);
});
