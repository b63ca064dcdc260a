import type { ComponentDefinition } from 'acetate-editor/model';
import { align, anchor, choice, contentSlot, link, picture, settings } from './fields.ts';
import {
  button,
  callout,
  card,
  heading,
  image,
  list,
  paragraph,
  richText,
  sketch,
  text,
} from './sketch.ts';

const category = 'Content';

export const contentComponents: ComponentDefinition[] = [
  {
    id: 'Heading',
    title: 'Heading',
    category,
    description: 'A title for the page or a part of it.',
    role: 'heading',
    settings: settings({
      level: {
        type: 'integer',
        title: 'Level',
        description: 'Use one level 1 heading on a page.',
        minimum: 1,
        maximum: 6,
        default: 2,
      },
      align,
      anchor,
      size: choice(
        'Size',
        { small: 'Small', large: 'Large' },
        { deprecated: { message: 'The level now sets the size.', replacement: 'level' } },
      ),
    }),
    text: { text: { title: 'Text', maths: true } },
    examples: [
      { title: 'Part', node: heading('A new heading') },
      { title: "The page's title", node: heading('{{asset.title}}', 1) },
    ],
    theme: { color: 'currentColor', font: '$font-heading' },
  },
  {
    id: 'Text',
    title: 'Text',
    category,
    description: 'A paragraph of plain text.',
    settings: settings({
      look: choice('Look', { body: 'Body', lead: 'Lead', eyebrow: 'Eyebrow' }, { default: 'body' }),
      align,
    }),
    text: { text: { title: 'Text', format: 'paragraph', maths: true } },
    examples: [
      { title: 'Paragraph', node: text('Write a sentence or two here.') },
      { title: 'Lead', node: text('One sentence that draws pupils in.', 'lead') },
    ],
    theme: { color: 'currentColor', 'eyebrow-color': '$brand-accent' },
  },
  {
    id: 'RichText',
    title: 'Rich text',
    category,
    description: 'Text with headings, lists, links and tables.',
    role: 'rich-text',
    settings: settings({}),
    text: { body: { title: 'Body', format: 'rich' } },
    examples: [
      {
        title: 'Steps',
        node: richText(
          paragraph('Follow these *two* steps.'),
          list('orderedList', 'Read the question.', 'Draw what you know.'),
        ),
      },
    ],
    theme: { color: 'currentColor' },
  },
  {
    id: 'Button',
    title: 'Button',
    category,
    description: 'A link that asks to be pressed.',
    settings: settings({
      to: {
        title: 'Goes to',
        oneOf: [
          { type: 'object', title: 'An address', required: ['url'], properties: { url: link } },
          {
            type: 'object',
            title: 'An asset',
            required: ['asset'],
            properties: { asset: { type: 'string', format: 'asset-id', title: 'Asset' } },
          },
        ],
      },
      look: choice('Look', { solid: 'Solid', quiet: 'Quiet' }, { default: 'solid' }),
      trackingId: { type: 'string', title: 'Tracking id', writeOnly: true },
    }),
    text: { label: { title: 'Label' } },
    examples: [{ title: 'Button', node: button('Find a lesson', '/search') }],
    theme: { background: '$brand-primary', color: '#ffffff', radius: '999px' },
  },
  {
    id: 'Image',
    title: 'Image',
    category,
    description: 'A picture with a caption.',
    role: 'picture',
    settings: settings({
      src: {
        type: 'string',
        format: 'picture',
        title: 'Picture',
        examples: ['/demo/assets/water.svg', '/demo/assets/moon.svg'],
      },
      maxWidth: {
        type: 'number',
        title: 'Greatest width',
        description: 'In pixels.',
        minimum: 80,
        maximum: 1080,
      },
      opacity: {
        type: 'number',
        title: 'Opacity',
        minimum: 0,
        maximum: 1,
        multipleOf: 0.05,
        default: 1,
      },
      licence: {
        type: 'string',
        title: 'Licence',
        readOnly: true,
        default: 'As its item in Media says',
      },
    }),
    text: {
      alt: {
        title: 'Description',
        description: "Read aloud in place of the picture's own alt text.",
      },
      caption: { title: 'Caption' },
    },
    examples: [
      {
        title: 'Picture',
        node: image('explore', 'A path over hills', 'A caption for the picture.'),
      },
    ],
    theme: { radius: '16px' },
  },
  {
    id: 'Video',
    title: 'Video',
    category,
    description: 'A video or a recording, with its captions and transcript.',
    role: 'video',
    settings: settings({ src: { type: 'string', format: 'video', title: 'Video' } }),
    text: { caption: { title: 'Caption' } },
    examples: [{ title: 'Video', node: sketch('Video') }],
    theme: { radius: '16px' },
  },
  {
    id: 'Callout',
    title: 'Callout',
    category,
    description: 'A tip, a warning or a question that stands out.',
    settings: settings({
      tone: choice(
        'Tone',
        { tip: 'Tip', warning: 'Warning', question: 'Question' },
        { default: 'tip' },
      ),
      stripe: {
        type: 'string',
        format: 'color',
        title: 'Stripe colour',
        description: "Overrides the tone's colour.",
      },
      icon: { type: 'string', title: 'Icon', deprecated: true },
    }),
    text: {
      title: { title: 'Title', maths: true },
      body: { title: 'Body', format: 'paragraph', maths: true },
    },
    slots: {
      content: {
        title: 'More',
        allowed: { categories: [category] },
        prohibited: { components: ['Callout'] },
      },
    },
    examples: [
      { title: 'Tip', node: callout('tip', 'Tip', 'Something that makes this easier.') },
      {
        title: 'Warning',
        node: callout('warning', 'Take care', 'A mistake that is easy to make.'),
      },
    ],
    theme: { background: '$page-surface', color: '$page-color' },
  },
  {
    id: 'Card',
    title: 'Card',
    category: 'Cards',
    description: 'A title and a few words in a box, with an optional link and cover.',
    settings: settings({ href: link, cover: picture('Cover') }),
    text: {
      title: { title: 'Title', maths: true },
      body: { title: 'Body', format: 'paragraph', maths: true },
    },
    slots: { content: contentSlot() },
    examples: [
      { title: 'Plain', node: card('A card', 'A few words about it.') },
      {
        title: 'With a cover',
        node: card('Moon watch', 'Sketch the Moon each night.', { cover: 'moon', href: '/search' }),
      },
    ],
    theme: { background: '$page-surface', color: '$page-color', radius: '16px' },
  },
  {
    id: 'CardGrid',
    title: 'Card grid',
    category: 'Cards',
    description: 'A card for each asset that a scope lists.',
    settings: settings({
      items: {
        type: 'string',
        title: 'Assets',
        description: 'A scope that lists assets.',
        examples: ['{{children}}', '{{search}}'],
      },
      except: {
        type: 'string',
        title: 'Leave out',
        description: 'The id of one asset.',
        examples: ['{{asset.id}}'],
      },
      columns: { type: 'integer', title: 'Columns', enum: [2, 3, 4], default: 3 },
      limit: { type: 'integer', title: 'Most cards', minimum: 1, maximum: 24 },
      covers: { type: 'boolean', title: 'Show covers', default: true },
    }),
    text: { empty: { title: 'When there are none' } },
    examples: [
      {
        title: "This page's content",
        node: sketch('CardGrid', {
          settings: { items: '{{children}}' },
          text: { empty: 'Nothing here yet.' },
        }),
      },
    ],
    theme: { gap: '20px' },
    'theme-includes': ['Card'],
  },
  {
    id: 'Ticker',
    title: 'Ticker',
    category,
    archived: true,
    description: 'A one-line notice. Use a Banner or a Callout instead.',
    settings: settings({}),
    text: { text: { title: 'Text' } },
    examples: [{ title: 'Notice', node: sketch('Ticker', { text: { text: 'A short notice.' } }) }],
    theme: { background: '$brand-tint' },
  },
];
