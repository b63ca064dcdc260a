import type { ComponentDefinition } from 'acetate-editor/model';
import { contentSlot, link, settings, slotOf } from './fields.ts';
import { navLink, sketch, text } from './sketch.ts';

const category = 'Site';
const links = { links: slotOf('Links', 'NavLink') };
const exampleLinks = { links: [navLink('Search', '/search')] };

export const siteComponents: ComponentDefinition[] = [
  {
    id: 'SiteHeader',
    title: 'Site header',
    category,
    description: "The site's name and main links.",
    settings: settings({}),
    text: { name: { title: 'Site name' } },
    slots: links,
    examples: [
      {
        title: 'Header',
        node: sketch('SiteHeader', {
          text: { name: '{{products.display_name}}' },
          slots: exampleLinks,
        }),
      },
    ],
    theme: { background: '$brand-primary', color: '#ffffff' },
    'theme-includes': ['NavLink'],
  },
  {
    id: 'SiteFooter',
    title: 'Site footer',
    category,
    description: 'A closing note and links.',
    settings: settings({}),
    text: { note: { title: 'Note' } },
    slots: links,
    examples: [
      {
        title: 'Footer',
        node: sketch('SiteFooter', { text: { note: 'Thanks for visiting.' }, slots: exampleLinks }),
      },
    ],
    theme: { background: '$page-surface', color: '$page-muted' },
    'theme-includes': ['NavLink'],
  },
  {
    id: 'NavLink',
    title: 'Link',
    category,
    description: 'A link in the header or the footer.',
    settings: settings({ href: link }),
    text: { label: { title: 'Label' } },
    examples: [{ title: 'Link', node: navLink('New link', '/search') }],
    theme: { color: 'currentColor' },
  },
  {
    id: 'Banner',
    title: 'Banner',
    category,
    description: 'A slim announcement across the page.',
    settings: settings({
      href: link,
      dismissible: { type: 'boolean', title: 'Pupils can close it', default: false },
      until: { type: 'string', format: 'date', title: 'Last day' },
    }),
    text: { message: { title: 'Message' }, action: { title: 'Link text' } },
    examples: [
      {
        title: 'News',
        node: sketch('Banner', {
          settings: { href: '/search' },
          text: { message: 'Something is new.', action: 'Take a look' },
        }),
      },
    ],
    theme: { background: '$page-surface', color: '$page-color' },
  },
  {
    id: 'SearchBox',
    title: 'Search box',
    category,
    description: 'Takes pupils to the search page.',
    settings: settings({
      query: { type: 'string', title: 'Starting words', examples: ['{{route.query.q}}'] },
    }),
    text: { placeholder: { title: 'Placeholder' }, action: { title: 'Button' } },
    examples: [
      {
        title: 'Search',
        node: sketch('SearchBox', { text: { placeholder: 'Try fractions', action: 'Search' } }),
      },
    ],
    theme: { background: '$page-surface' },
    'theme-includes': ['Button'],
  },
  {
    id: 'PricePlan',
    title: 'Price plan',
    category: 'Cards',
    description: 'One plan on the pricing page.',
    settings: settings({
      price: { type: 'number', title: 'Price', minimum: 0, multipleOf: 0.01, default: 0 },
      currency: { type: 'string', title: 'Currency', enum: ['USD', 'CAD', 'GBP'], default: 'USD' },
      featured: { type: 'boolean', title: 'Featured', default: false },
    }),
    text: { name: { title: 'Name' }, period: { title: 'Period' } },
    slots: { content: contentSlot() },
    examples: [
      {
        title: 'Monthly',
        node: sketch('PricePlan', {
          settings: { price: 5 },
          text: { name: 'A plan', period: 'monthly' },
          slots: { content: [text('What it includes.')] },
        }),
      },
    ],
    theme: { highlight: '$brand-accent' },
    'theme-includes': ['Card'],
  },
];
