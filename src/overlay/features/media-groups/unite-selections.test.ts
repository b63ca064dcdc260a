import { expect, test } from 'vitest';
import { uniteSelections } from './unite-selections.ts';

const apps = ['a', 'b', 'c'].map((id) => ({ id, sur_id: `sur-${id}` }));
const stored = [
  { id: 'a1', product_id: 'a' },
  { id: 'b1', product_id: 'b' },
];

test.each([
  ['b', ['b2'], ['a1', 'b2'], ['sur-a', 'sur-b']],
  ['c', ['c1'], ['a1', 'b1', 'c1'], ['sur-a', 'sur-b', 'sur-c']],
  ['b', [], ['a1'], ['sur-a']],
])('giving app %s the groups %j saves %j under %j', (appId, groupIds, mediaGroupIds, surIds) => {
  expect(uniteSelections(apps, stored, [{ appId, groupIds }])).toEqual({ mediaGroupIds, surIds });
});
