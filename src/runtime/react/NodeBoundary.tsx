import { Component, type ReactNode, useContext } from 'react';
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

interface Props {
  attributes: NodeAttributes;
  name: string;
  children: ReactNode;
}

interface State {
  tried?: ReactNode;
  failed: boolean;
}

/** Keeps a component's error to its own node, and tries again once the node has changed. */
export class NodeBoundary extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  static getDerivedStateFromProps({ children }: Props, { tried }: State) {
    return children === tried ? null : { tried: children, failed: false };
  }

  override render() {
    const { attributes, name, children } = this.props;
    if (!this.state.failed) return children;
    return (
      <StandIn
        attributes={attributes}
        reason={`${name} failed to draw. Pupils see nothing here.`}
      />
    );
  }
}
