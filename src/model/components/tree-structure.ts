import { isObject, type JsonObject } from '../json/json.ts';

export const MAX_TREE_DEPTH = 64;
export const MAX_TREE_NODES = 50_000;

const OBJECT_PARTS = ['settings', 'theme', 'text', 'slotMap', 'extended_data'];

const describe = ({ id }: JsonObject) => (typeof id === 'string' ? `node "${id}"` : 'a node');

/** What is wrong with a node's own parts, if anything. Its children are not looked at. */
export function findNodeFault(node: JsonObject): string | undefined {
  const part = OBJECT_PARTS.find((key) => node[key] !== undefined && !isObject(node[key]));
  if (part) return `The ${part} of ${describe(node)} must be an object.`;
  const component = isObject(node.settings) ? node.settings.component : undefined;
  if (component !== undefined && typeof component !== 'string') {
    return `The component of ${describe(node)} must be a name.`;
  }
  return undefined;
}

/**
 * Why `tree` is not a well-formed tree, if it is not. Components are the host's affair. A `sketch` is
 * about to get fresh ids, so it may lack or repeat them.
 */
export function findTreeFault(tree: unknown, { sketch = false } = {}): string | undefined {
  const ids = new Set<unknown>();
  const waiting: [node: unknown, depth: number][] = [[tree, 1]];

  for (const [node, depth] of waiting) {
    if (!isObject(node)) return 'Every node must be an object.';
    if (!sketch) {
      if (typeof node.id !== 'string' || node.id === '') return 'Every node needs an id.';
      if (ids.has(node.id)) return `The node id "${node.id}" is used twice in one section.`;
      ids.add(node.id);
    }
    if (depth > MAX_TREE_DEPTH) return `A tree may be at most ${MAX_TREE_DEPTH} nodes deep.`;
    if (waiting.length > MAX_TREE_NODES) {
      return `A section may hold at most ${MAX_TREE_NODES} nodes.`;
    }

    const fault = findNodeFault(node);
    if (fault) return fault;

    for (const [slot, children] of Object.entries(node.slotMap ?? {})) {
      if (!Array.isArray(children)) return `Slot "${slot}" of ${describe(node)} must be a list.`;
      for (const child of children) waiting.push([child, depth + 1]);
    }
  }
  return undefined;
}
