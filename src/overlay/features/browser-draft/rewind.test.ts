import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  insertItem,
  moveItem,
  removeItem,
  setValue,
  unlessRefused,
  walk,
} from '../../../model/index.ts';
import { assets, node, page, section, slot } from '../../../model/testing/builders.ts';
import { withStepShown } from '../../engine/steps.ts';
import { statesAround, withoutStep } from './rewind.ts';

const start = assets(
  page('p', ['s']),
  section('s', node('a', [node('b', [], { text: { x: 'old' } })])),
);
const type = (target, to) => (state) => [setValue(state, target, ['text', 'x'], to)];
const withoutThemes = (known) => ({ assets: known, themes: new Map() });
const B = { asset: 's', node: 'b' };

function draftOf(...builds) {
  let shown = start;
  const steps = builds.flatMap((build, index) => {
    const edits = unlessRefused(() => build(shown));
    const next = edits && unlessRefused(() => apply(shown, edits));
    shown = next ?? shown;
    return next ? { id: String(index), label: '', edits } : [];
  });
  return { steps, shown: withoutThemes(shown) };
}

test("a later change of the same value is recorded against what its author saw, not a colleague's", () => {
  const { steps } = draftOf(type(B, 'first'), type(B, 'second'));
  const shown = steps.reduce(withStepShown, withoutThemes(apply(start, type(B, 'theirs')(start))));
  expect(withoutStep(shown, steps, steps[0])).toMatchObject([
    { id: '1', edits: [{ from: 'old', to: 'second' }] },
  ]);
});

test('what was done to a discarded section goes with it, and the rest stays', () => {
  const create = {
    op: 'create',
    section: { id: 't', product_id: 'app', title: 't', tree: node('n') },
  };
  const { steps, shown } = draftOf(
    () => [create, { op: 'insert', at: { asset: 'p', before: null }, item: { id: 't' } }],
    type({ asset: 't', node: 'n' }, 'words'),
    type(B, 'kept'),
  );
  expect(withoutStep(shown, steps, steps[0])).toEqual([steps[2]]);
  expect(statesAround(shown, steps)[0].before.assets).toEqual(start);
});

test('whichever step is discarded, the server would take all that is left', () => {
  const toBuild =
    ([kind, first, second], index) =>
    (state) => {
      const ids = [...walk(state.get('s').tree)].map(({ id }) => id);
      const [one, other] = [first, second].map((pick) => ids[pick % ids.length]);
      if (kind === 'set') return type({ asset: 's', node: one }, String(second % 3))(state);
      if (kind === 'insert') return [insertItem(state, slot('s', one), node(`n${index}`))];
      if (kind === 'remove') return [removeItem(state, slot('s', other), one)];
      return [moveItem(state, slot('s', 'a'), one, slot('s', other))];
    };
  const intent = fc.tuple(fc.constantFrom('set', 'insert', 'remove', 'move'), fc.nat(), fc.nat());

  const property = fc.property(fc.array(intent, { minLength: 8, maxLength: 20 }), (intents) => {
    const { steps, shown } = draftOf(...intents.map(toBuild));
    for (const step of steps) {
      const left = withoutStep(shown, steps, step);
      expect(left.map(({ id }) => id)).not.toContain(step.id);
      expect(() =>
        apply(
          start,
          left.flatMap(({ edits }) => edits),
        ),
      ).not.toThrow();
    }
  });
  fc.assert(property, { seed: 20_250_228, numRuns: 200 });
});
