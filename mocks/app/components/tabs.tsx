import { type NodeProps, Slot, Text } from 'acetate-editor/react';
import { createContext, useContext, useId, useState } from 'react';

const TabContext = createContext({ isOpen: true, open: () => {} });

/** Each tab draws its own button and panel; the grid in the style sheet lines the buttons up. */
export function Tabs({ attributes }: NodeProps) {
  const [chosen, choose] = useState<string>();
  return (
    <div {...attributes} className="tabs">
      <Slot name="tabs">
        {(tabs) => {
          const current = tabs.find(({ node }) => node.id === chosen) ?? tabs[0];
          return tabs.map(({ node, element }) => (
            <TabContext
              key={node.id}
              value={{ isOpen: node === current?.node, open: () => choose(node.id) }}
            >
              {element}
            </TabContext>
          ));
        }}
      </Slot>
    </div>
  );
}

export function Tab({ attributes }: NodeProps) {
  const { isOpen, open } = useContext(TabContext);
  const panelId = useId();
  return (
    <div {...attributes} className="tab">
      <button type="button" aria-expanded={isOpen} aria-controls={panelId} onClick={open}>
        <Text name="label" />
      </button>
      <div id={panelId} className="tab-panel stack" hidden={!isOpen}>
        <Slot name="content" />
      </div>
    </div>
  );
}
