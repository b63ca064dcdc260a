import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, invert, unlessRefused, walk } from '../index.ts';
import { allNodes, asJson, intent, toEdit, world } from '../testing/random-edits.ts';

const SETTINGS = { seed: 20_250_228, numRuns: 300 };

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
