import { type ComponentType, memo, useContext, useMemo } from 'react';
import { bindValues, type JsonObject, own, type TreeNode } from '../../model/index.ts';
import { resolveText, themeVariables } from '../resolve-node.ts';
import {
  ComponentsContext,
  type NodeProps,
  ScopesContext,
  SlotsContext,
  TextContext,
} from './contexts.ts';
import { NodeBoundary, StandIn } from './NodeBoundary.tsx';

const NOTHING: JsonObject = {};

/** Given to a section's root only. */
interface Listing {
  sectionId?: string;
  ownerId?: string;
}

/**
 * Draws a node and its descendants. An edit gives the node's ancestors new objects too, but their
 * children travel by context, so only the edited node's component runs again.
 */
export const NodeView = memo(function NodeView(props: { node: TreeNode } & Listing) {
  const { id, settings, text, theme, extended_data, slotMap } = props.node;
  return (
    <SlotsContext.Provider value={slotMap}>
      <NodeContent
        id={id}
        sectionId={props.sectionId}
        ownerId={props.ownerId}
        settings={settings}
        text={text}
        theme={theme}
        extended_data={extended_data}
      />
    </SlotsContext.Provider>
  );
});

const NodeContent = memo(function NodeContent(props: Omit<TreeNode, 'slotMap'> & Listing) {
  const { id, sectionId, ownerId, theme, extended_data: extendedData = NOTHING } = props;
  const scopes = useContext(ScopesContext);
  const name = props.settings?.component ?? '';
  const Drawn = own(useContext(ComponentsContext), name) as ComponentType<NodeProps> | undefined;
  const settings = bindValues(props.settings ?? NOTHING, scopes);
  const text = resolveText(props.text ?? NOTHING, scopes);

  return useMemo(() => {
    const attributes = {
      'data-node-id': id,
      'data-section-id': sectionId,
      'data-owner-id': ownerId,
      style: theme && themeVariables(theme),
    };
    if (!Drawn)
      return <StandIn attributes={attributes} reason={`This app has no "${name}" component.`} />;
    return (
      <NodeBoundary attributes={attributes} name={name}>
        <TextContext.Provider value={text}>
          <Drawn
            attributes={attributes}
            settings={settings}
            text={text}
            extendedData={extendedData}
          />
        </TextContext.Provider>
      </NodeBoundary>
    );
  }, [Drawn, name, id, sectionId, ownerId, theme, settings, text, extendedData]);
});
