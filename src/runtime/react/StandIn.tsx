import { useContext } from 'react';
import { type NodeAttributes, PreviewingContext } from './contexts.ts';

const STAND_IN_STYLE = {
  padding: 12,
  border: '1px dashed #b42318',
  background: '#fef3f2',
  color: '#912018',
  font: '13px system-ui, sans-serif',
};

/** Stands where a node cannot be drawn. Pupils see nothing; staff get something to select and mend. */
export function StandIn({ attributes, reason }: { attributes: NodeAttributes; reason: string }) {
  if (!useContext(PreviewingContext)) return null;
  return (
    <div {...attributes} style={STAND_IN_STYLE}>
      {reason}
    </div>
  );
}
