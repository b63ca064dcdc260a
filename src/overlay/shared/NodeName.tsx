import type { ReactNode } from 'react';
import type { NodeSketch } from '../../model/index.ts';
import './node-name.css';

/** A node's name, on the colour that an editor gave the node. Every list of nodes shows it so. */
export function NodeName({ node, children }: { node?: NodeSketch | null; children: ReactNode }) {
  const colour = node?.settings?._editor?.buttonBackgroundColor;
  if (typeof colour !== 'string' || !/^[\da-f]{6}$/i.test(colour)) return children;
  return (
    <span className="node-name" style={{ backgroundColor: `#${colour}` }}>
      {children}
    </span>
  );
}
