import type { ComponentDefinition } from 'acetate-editor/model';
import { anchor, choice, contentSlot, picture, pixels, settings, slotOf } from './fields.ts';
import {
  accordion,
  accordionItem,
  band,
  button,
  card,
  columns,
  heading,
  hero,
  row,
  rows,
  tab,
  tabs,
  text,
} from './sketch.ts';

const category = 'Layout';

export const layoutComponents: ComponentDefinition[] = [
  {
    id: 'Hero',
    title: 'Hero',
    category,
    description: 'The coloured opening of a page, with an optional picture.',
    settings: settings({
      size: choice('Size', { regular: 'Regular', large: 'Large' }, { default: 'regular' }),
      image: picture('Picture'),
    }),
    slots: {
      content: {
        title: 'Content',
        allowed: { categories: ['Content'], components: ['Row', 'SearchBox'] },
      },
    },
    examples: [
      {
        title: 'Title and lead',
        node: hero([
          heading('A title for this page', 1),
          text('Say what pupils will find here.', 'lead'),
        ]),
      },
      {
        title: 'With a picture',
        node: hero([heading('Look up tonight', 1), row(button('Start', '/search'))], {
          size: 'large',
          image: 'moon',
        }),
      },
    ],
    theme: { background: '$brand-tint', color: '$page-color' },
    'theme-includes': ['Heading'],
  },
  {
    id: 'Band',
    title: 'Band',
    category,
    description: 'A strip across the page that keeps its content to a readable width.',
    settings: settings({
      appearance: {
        type: 'group',
        title: 'Appearance',
        properties: {
          width: choice(
            'Width',
            { narrow: 'Narrow', regular: 'Regular', full: 'Full' },
            { default: 'regular' },
          ),
          tinted: { type: 'boolean', title: 'Tinted', default: false },
        },
      },
      space: {
        type: 'ungroup',
        properties: { top: pixels('Space above', 40), bottom: pixels('Space below', 40) },
      },
      anchor,
    }),
    slots: { content: contentSlot() },
    examples: [
      {
        title: 'Heading and text',
        node: band([heading('A new part'), text('Write the first idea here.')]),
      },
      { title: 'Empty', node: band([]) },
    ],
    theme: { background: 'transparent', tint: '$page-surface' },
  },
  {
    id: 'Columns',
    title: 'Columns',
    category,
    description: 'Puts its children side by side, and stacks them on a phone.',
    settings: settings({
      count: { type: 'integer', title: 'Columns', enum: [1, 2, 3, 4], default: 2 },
      gap: pixels('Gap', 20),
      align: choice(
        'Line up',
        { stretch: 'Stretch', start: 'Top', center: 'Middle' },
        { default: 'stretch' },
      ),
    }),
    slots: { items: contentSlot('Columns') },
    examples: [
      {
        title: 'Two cards',
        node: columns(card('First', 'What to do first.'), card('Next', 'What to do next.')),
      },
    ],
    theme: { gap: '20px' },
  },
  {
    id: 'Rows',
    title: 'Rows',
    category,
    description: 'Stacks its children, as within one column.',
    settings: settings({ gap: pixels('Gap', 18) }),
    slots: { items: contentSlot('Rows') },
    examples: [
      {
        title: 'Heading over text',
        node: rows(heading('A small heading', 3), text('A line beneath it.')),
      },
    ],
    theme: { gap: '18px' },
  },
  {
    id: 'Row',
    title: 'Row',
    category,
    kind: 'row',
    description: 'A line of small things, such as buttons.',
    settings: settings({
      justify: choice(
        'Spread',
        { start: 'Start', center: 'Centre', 'space-between': 'Apart' },
        { default: 'start' },
      ),
    }),
    slots: { items: { title: 'Items', allowed: { categories: ['Content'] } } },
    examples: [
      {
        title: 'Two buttons',
        node: row(button('Start', '/search'), button('Not now', '/', 'quiet')),
      },
    ],
    theme: { gap: '12px' },
  },
  {
    id: 'Tabs',
    title: 'Tabs',
    category,
    description: 'Shows one of several panels at a time.',
    settings: settings({}),
    slots: { tabs: slotOf('Tabs', 'Tab') },
    examples: [
      {
        title: 'Two tabs',
        node: tabs(tab('Learn', text('Explain the idea.')), tab('Try', text('Set a task.'))),
      },
    ],
    theme: { background: '$page-surface' },
    'theme-includes': ['Tab'],
  },
  {
    id: 'Tab',
    title: 'Tab',
    category,
    description: 'One panel of a set of tabs.',
    settings: settings({}),
    text: { label: { title: 'Label' } },
    slots: { content: contentSlot() },
    examples: [{ title: 'Tab', node: tab('New tab', text('What this tab holds.')) }],
    theme: { color: '$page-muted' },
    'theme-includes': ['Tabs'],
  },
  {
    id: 'Accordion',
    title: 'Accordion',
    category,
    description: 'Questions or headings that open one by one.',
    settings: settings({}),
    slots: { items: slotOf('Items', 'AccordionItem') },
    examples: [
      {
        title: 'Hints',
        node: accordion({
          'Need a hint?': 'Draw it first.',
          'Still stuck?': 'Try smaller numbers.',
        }),
      },
    ],
    theme: { line: '$page-line' },
  },
  {
    id: 'AccordionItem',
    title: 'Accordion item',
    category,
    description: 'One heading of an accordion, and what it hides.',
    settings: settings({ open: { type: 'boolean', title: 'Starts open', default: false } }),
    text: { title: { title: 'Title' } },
    slots: { content: contentSlot() },
    examples: [{ title: 'Question', node: accordionItem('A question', 'Its answer.') }],
    theme: { color: '$page-color' },
  },
];
