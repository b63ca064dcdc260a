import { expect, test } from 'vitest';
import { branchesOf, closestBranches, moveToBranch } from './branches.ts';

const schema = {
  properties: { title: {} },
  oneOf: [
    { $ref: '#/definitions/video' },
    { properties: { kind: { const: 'text' }, words: {} } },
    { type: 'integer' },
  ],
  definitions: { video: { properties: { kind: { enum: ['video'] }, url: {} } } },
};
const branches = branchesOf(schema, schema);

test.each([
  [{ kind: 'text', url: '/' }, [1]],
  [{ url: '/' }, [0]],
  [{ title: 'A' }, [0, 1]],
  [2, [2]],
  ['two', []],
])('%j is most like the branches %j', (value, closest) => {
  expect(closestBranches(branches, value, schema)).toEqual(closest);
});

test("switching drops the old branch's keys, and keeps shared and unknown ones", () => {
  const value = { kind: 'video', url: '/', title: 'A', unknown: 1 };
  expect(moveToBranch(branches[1], branches, value, schema)).toEqual({
    kind: 'text',
    title: 'A',
    unknown: 1,
  });
});
