import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  insertItem,
  invert,
  listHolding,
  moveItem,
  removeItem,
  setValue,
  unlessRefused,
  walk,
  withFreshIds,
} from '../index.ts';
import { assets, node, page, section, slot } from '../testing/builders.ts';

const SETTINGS = { seed: 20_250_228, numRuns: 300 };
const SECTIONS = ['s', 't'];

const key = fc.constantFrom('a', 'b', 'constructor', '__proto__');
const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const { sketch } = fc.letrec((tie) => ({
  sketch: fc.record(
    {
      settings: fc.constant({ component: 'Box' }),
      foreign: json,
      slotMap: fc.oneof(
        { maxDepth: 3 },
        fc.constant({}),
        fc.record({ items: fc.array(tie('sketch'), { maxLength: 3 }) }, { noNullPrototype: true }),
      ),
    },
    { requiredKeys: ['foreign'], noNullPrototype: true },
  ),
}));

/** Both sections count their ids from 0, so moves between them meet real collisions. */
function numbered(tree) {
  let next = 0;
  return withFreshIds(tree, () => `n${next++}`);
}

const world = fc
  .tuple(sketch, sketch)
  .map(([s, t]) =>
    assets(page('p', SECTIONS), section('s', numbered(s)), section('t', numbered(t))),
  );

const intent = fc.record({
  kind: fc.constantFrom('set', 'clear', 'insert', 'move', 'remove', 'reorder'),
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  path: fc.tuple(
    fc.constantFrom('settings', 'text', 'theme'),
    fc.array(key, { minLength: 1, maxLength: 3 }),
  ),
  slotName: fc.constantFrom('items', 'aside', '__proto__'),
  value: json,
});

const allNodes = (state) =>
  SECTIONS.flatMap((asset) => [...walk(state.get(asset).tree)].map((found) => ({ asset, found })));

function toEdit(state, { kind, picks, path, slotName, value }) {
  const nodes = allNodes(state);
  const [subject, parent, sibling] = picks.map((pick) => nodes[pick % nodes.length]);
  const target = { asset: subject.asset, node: subject.found.id };
  const place = slot(parent.asset, parent.found.id, sibling.found.id, slotName);
  const list = listHolding(state, target.asset, target.node);

  if (kind === 'set') return setValue(state, target, path.flat(), value);
  if (kind === 'clear') return setValue(state, target, path.flat(), undefined);
  if (kind === 'insert')
    return insertItem(state, place, node(`n${picks[0] % 40}`, undefined, { foreign: value }));
  if (kind === 'move' && list) return moveItem(state, list, target.node, place);
  if (kind === 'remove' && list) return removeItem(state, list, target.node);
  return moveItem(state, { asset: 'p' }, subject.asset, { asset: 'p', before: parent.asset });
}

/** Calls `check(before, edit, after)` for each edit of a random series that is not refused. */
function forEachEdit(check) {
  const property = fc.property(
    world,
    fc.array(intent, { maxLength: 25, size: 'max' }),
    (start, intents) => {
      let state = start;
      const done = [];
      for (const next of intents) {
        const edit = JSON.parse(JSON.stringify(toEdit(state, next)));
        const after = unlessRefused(() => apply(state, [edit]));
        if (!after) continue;
        check(state, edit, after);
        done.push(edit);
        state = after;
      }
      expect(asJson(apply(state, invert(done)))).toEqual(asJson(start));
    },
  );
  fc.assert(property, SETTINGS);
}

const sortKeys = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;
const asJson = (state) => JSON.stringify([...state], sortKeys);

test('an edit and its inverse cancel, singly and as a series', () => {
  forEachEdit((before, edit, after) => {
    expect(asJson(apply(after, invert([edit])))).toEqual(asJson(before));
  });
});

test('ids stay unique within a section', () => {
  forEachEdit((_before, _edit, after) => {
    const ids = allNodes(after).map(({ asset, found }) => `${asset}/${found.id}`);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test('unknown keys survive every edit but the removal of their node', () => {
  const foreignValues = (nodes) => nodes.map((each) => JSON.stringify(each.foreign)).sort();
  const nodesOf = (state) => allNodes(state).map(({ found }) => found);
  forEachEdit((before, edit, after) => {
    const carried = (op) => (edit.op === op ? [...walk(edit.item)] : []);
    expect(foreignValues([...nodesOf(after), ...carried('remove')])).toEqual(
      foreignValues([...nodesOf(before), ...carried('insert')]),
    );
  });
});
