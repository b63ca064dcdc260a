import { Editor, Frame, useEditor, useNode } from '@craftjs/core';
import { createRoot } from 'react-dom/client';
import { pageInAddress, sectionsOf } from '../pages.js';

function useConnected() {
  const { connect, drag } = useNode().connectors;
  return (element) => void (element && connect(drag(element)));
}

const Page = ({ children }) => <main ref={useConnected()}>{children}</main>;
const Section = ({ children }) => <section ref={useConnected()}>{children}</section>;
const Heading = ({ text }) => <h2 ref={useConnected()}>{text}</h2>;

/** Craft.js has no interface of its own. */
function Field() {
  const { id, text, actions } = useEditor(({ events, nodes }) => {
    const [selected] = events.selected;
    return { id: selected, text: nodes[selected]?.data.props.text };
  });
  const type = ({ target: { value } }) =>
    actions.setProp(id, (props) => Object.assign(props, { text: value }));
  return (
    <aside>{text !== undefined && <input aria-label="Text" value={text} onChange={type} />}</aside>
  );
}

const node = (resolvedName, parent, children, props = {}) => ({
  type: { resolvedName },
  isCanvas: children.length > 0,
  nodes: children.map(({ id }) => id),
  parent,
  props,
});

const sections = sectionsOf(pageInAddress());
const data = { ROOT: node('Page', null, sections) };
for (const { id, headings } of sections) {
  data[id] = node('Section', 'ROOT', headings);
  for (const heading of headings)
    data[heading.id] = node('Heading', id, [], { text: heading.text });
}

createRoot(document.getElementById('app')).render(
  <Editor resolver={{ Page, Section, Heading }}>
    <Field />
    <Frame data={data} />
  </Editor>,
);
