import { writePath } from '../json/paths.ts';
import { labelOf } from './catalogue.ts';
import type { TreeNode } from './tree.ts';

export const MAX_LABEL_LENGTH = 120;

/** What is stored for a typed label: trimmed, and cut between characters as a person counts them. */
export function toNodeLabel(text: string): string | undefined {
  const characters = Array.from(
    new Intl.Segmenter().segment(text.trim()),
    ({ segment }) => segment,
  );
  return characters.slice(0, MAX_LABEL_LENGTH).join('').trimEnd() || undefined;
}

/** The node with its label, if it has one, marked as a copy's. */
export function labelAsCopy(node: TreeNode): TreeNode {
  const label = labelOf(node);
  return label
    ? writePath(node, ['settings', '_editor', 'nodeLabel'], toNodeLabel(`${label} (copy)`))
    : node;
}
