import { isObject, type Json, type JsonObject, own } from '../json/json.ts';
import { indexNodes, type TreeNode, walk } from './tree.ts';

/** As JSON. An edit carries the old value and the new, and must fit in a save and in the journal. */
export const MAX_VALUE_LENGTH = 1_000_000;

const lengthOf = (value: Json | undefined) => JSON.stringify(value)?.length ?? 0;

/** Names a value that has grown past the limit. One that was stored so may stay, or shrink. */
export function findOversizedValue(before: Json | undefined, after: Json | undefined) {
  if (before === after || !isObject(after)) return undefined;
  const earlier: JsonObject = isObject(before) ? before : {};
  const key = Object.keys(after).find((key) => {
    if (after[key] === own(earlier, key)) return false;
    const length = lengthOf(after[key]);
    return length > MAX_VALUE_LENGTH && length > lengthOf(own(earlier, key));
  });
  if (key === undefined) return undefined;
  const most = MAX_VALUE_LENGTH.toLocaleString('en');
  return `"${key}" is too long. One text or setting may hold at most ${most} characters, with its formatting.`;
}

/** The same, for the values of every node of a tree. */
export function findOversizedValueIn(before: TreeNode | null, after: TreeNode | null) {
  if (!after || lengthOf(after as Json) <= MAX_VALUE_LENGTH) return undefined;
  const earlier = before && indexNodes(before);
  for (const node of walk(after)) {
    for (const part of ['text', 'settings', 'theme', 'extended_data'] as const) {
      const fault = findOversizedValue(earlier?.get(node.id)?.node[part], node[part]);
      if (fault) return fault;
    }
  }
  return undefined;
}
