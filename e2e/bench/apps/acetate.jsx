import { AcetatePage, Slot, Text } from 'acetate-editor/react';
import { createPageStore } from 'acetate-editor/runtime';
import { createRoot } from 'react-dom/client';
import { pageInAddress } from '../pages.js';

const components = {
  Section: ({ attributes }) => (
    <section {...attributes}>
      <Slot name="items" />
    </section>
  ),
  Heading: ({ attributes }) => <Text {...attributes} name="text" as="h2" />,
  RichText: ({ attributes }) => <Text {...attributes} name="body" as="div" className="long-text" />,
};

const catalogue = async () => [
  { id: 'Section', title: 'Section', category: 'Layout', slots: { items: { title: 'Items' } } },
  { id: 'Heading', title: 'Heading', category: 'Content', text: { text: { title: 'Text' } } },
  {
    id: 'RichText',
    title: 'Rich text',
    category: 'Content',
    text: { body: { title: 'Body', format: 'rich' } },
  },
];

const getToken = () => document.body.dataset.token;
const store = createPageStore({ getToken });
store.open(`/pages/page-${pageInAddress()}`);
window.Acetate.init({ getToken, catalogue, host: store });

createRoot(document.getElementById('app')).render(
  <AcetatePage store={store} components={components} />,
);
