import { type ReactNode, useContext } from 'react';
import { own, type TreeNode } from '../../model/index.ts';
import { SlotsContext } from './contexts.ts';
import { NodeView } from './NodeView.tsx';

interface SlotProps {
  name: string;
  /** Lays the children out, for a parent that needs to know them, as tabs do. */
  children?: (items: { node: TreeNode; element: ReactNode }[]) => ReactNode;
}

/** Draws the children in one of the current node's slots, with no element around them. */
export function Slot({ name, children: layOut }: SlotProps): ReactNode {
  const nodes = own(useContext(SlotsContext), name) ?? [];
  const items = nodes.map((node) => ({ node, element: <NodeView key={node.id} node={node} /> }));
  return layOut ? layOut(items) : items.map((item) => item.element);
}
