// Random sections, and random edits to them, for property tests.
import fc from 'fast-check';
import {
  apply,
  insertItem,
  listHolding,
  moveItem,
  removeItem,
  setValue,
  unlessRefused,
  walk,
  withFreshIds,
} from '../index.ts';
import { assets, node, page, section, slot } from './builders.ts';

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

export const world = fc
  .tuple(sketch, sketch)
  .map(([s, t]) =>
    assets(page('p', SECTIONS), section('s', numbered(s)), section('t', numbered(t))),
  );

export const intent = fc.record({
  kind: fc.constantFrom('set', 'clear', 'insert', 'move', 'remove', 'reorder'),
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  path: fc.tuple(
    fc.constantFrom('settings', 'text', 'theme'),
    fc.array(key, { minLength: 1, maxLength: 3 }),
  ),
  slotName: fc.constantFrom('items', 'aside', '__proto__'),
  value: json,
});

export const allNodes = (state) =>
  SECTIONS.flatMap((asset) => [...walk(state.get(asset).tree)].map((found) => ({ asset, found })));

export function toEdit(state, { kind, picks, path, slotName, value }) {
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

const sortKeys = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;
export const asJson = (state) => JSON.stringify([...state], sortKeys);

/** The assets after those of the intents that can be carried out. */
export const afterIntents = (start, intents) =>
  intents.reduce(
    (state, next) => unlessRefused(() => apply(state, [toEdit(state, next)])) ?? state,
    start,
  );
