import { Puck } from '@puckeditor/core';
import { createRoot } from 'react-dom/client';
import { pageInAddress, sectionsOf } from '../pages.js';
import '@puckeditor/core/no-external.css';

const config = {
  components: {
    Section: {
      fields: { items: { type: 'slot' } },
      render: ({ items: Items }) => <Items as="section" />,
    },
    Heading: { fields: { text: { type: 'text' } }, render: ({ text }) => <h2>{text}</h2> },
  },
};

const content = sectionsOf(pageInAddress()).map(({ id, headings }) => ({
  type: 'Section',
  props: { id, items: headings.map((props) => ({ type: 'Heading', props })) },
}));

createRoot(document.getElementById('app')).render(
  <Puck
    config={config}
    data={{ root: {}, content }}
    ui={{ plugin: { current: 'outline' } }}
    _experimentalVirtualization={location.search.includes('virtual')}
  />,
);
