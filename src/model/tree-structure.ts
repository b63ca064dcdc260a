import { isObject, type JsonObject } from './json.ts';

export const MAX_TREE_DEPTH = 64;
export const MAX_TREE_NODES = 50_000;

const OBJECT_PARTS = ['settings', 'theme', 'text', 'slotMap', 'extended_data'];

/** What is wrong with a node's own parts, if anything. Its children are not looked at. */
export function findNodeFault(node: JsonObject): string | undefined {
  const part = OBJECT_PARTS.find((key) => node[key] !== undefined && !isObject(node[key]));
  if (part) return `The ${part} of node "${node.id}" must be an object.`;
  const component = isObject(node.settings) ? node.settings.component : undefined;
  if (component !== undefined && typeof component !== 'string') {
    return `The component of node "${node.id}" must be a name.`;
  }
  return undefined;
}

/** Why `tree` is not a well-formed tree, if it is not. Components are the host's affair. */
export function findTreeFault(tree: unknown): string | undefined {
  const ids = new Set<string>();
  const waiting: [node: unknown, depth: number][] = [[tree, 1]];

  for (const [node, depth] of waiting) {
    if (!isObject(node)) return 'Every node must be an object.';
    if (typeof node.id !== 'string' || node.id === '') return 'Every node needs an id.';
    if (ids.has(node.id)) return `The node id "${node.id}" is used twice in one section.`;
    if (depth > MAX_TREE_DEPTH) return `A tree may be at most ${MAX_TREE_DEPTH} nodes deep.`;
    if (ids.add(node.id).size > MAX_TREE_NODES) {
      return `A section may hold at most ${MAX_TREE_NODES} nodes.`;
    }

    const fault = findNodeFault(node);
    if (fault) return fault;

    for (const [slot, children] of Object.entries(node.slotMap ?? {})) {
      if (!Array.isArray(children)) return `Slot "${slot}" of node "${node.id}" must be a list.`;
      for (const child of children) waiting.push([child, depth + 1]);
    }
  }
  return undefined;
}
