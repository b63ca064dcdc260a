import { isObject, type Json } from '../json/json.ts';
import { readPath } from '../json/paths.ts';
import type { NodeSketch } from './tree.ts';
import { findTreeFault } from './tree-structure.ts';

/** Reads pasted JSON as sibling nodes: one subtree, or a list of them. All are sound, or none is given. */
export function readNodes(value: Json): { nodes: NodeSketch[] } | { error: string } {
  if (typeof value !== 'object' || value === null)
    return { error: 'The subtree must be an object or an array.' };
  if (Object.keys(value).length === 0) return { error: 'The subtree must not be empty.' };

  const nodes = Array.isArray(value) ? value : [value];
  for (const node of nodes) {
    const fault = findTreeFault(node, { sketch: true });
    if (fault) return { error: fault };
    if (isObject(node) && !readPath(node, ['settings', 'component'])) {
      return { error: 'Root component not detected - "settings.component" is not set.' };
    }
  }
  return { nodes: nodes as NodeSketch[] };
}
