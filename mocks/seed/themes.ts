import { APP } from './page.ts';

const [BRAND, SUBJECT, SEASONAL, ACCESSIBILITY] = [1, 2, 3, 4];

const SANS = '"Avenir Next", "Segoe UI", Inter, system-ui, sans-serif';
const MONO = 'ui-monospace, Menlo, Consolas, "Liberation Mono", monospace';
const ROUND = '"Comic Sans MS", "Chalkboard SE", ui-rounded, sans-serif';

/** `palette` is the primary, accent and tint colours, then the page's background. */
function theme(name: string, type_id: number, palette: string, more: Record<string, string> = {}) {
  const colours = palette.split(' ');
  const names = ['$brand-primary', '$brand-accent', '$brand-tint', '$page-background'];
  const values = [
    ...colours.map((colour, index) => [names[index], colour]),
    ...Object.entries(more),
  ];
  return {
    id: `theme-${name.toLowerCase().replaceAll(' ', '-')}`,
    product_id: APP,
    name,
    type_id,
    tokens: values.map(([tokenName = '', tokenValue = '']) => ({ tokenName, tokenValue })),
  };
}

const corners = (radius: string) => ({
  '$card-radius': radius,
  '$button-radius': radius,
  '$image-radius': radius,
});

/** Light text on a dark page, with `$brand-primary` light enough for buttons. */
const dark = (surface: string, color: string, line: string) => ({
  '$page-surface': surface,
  '$page-color': color,
  '$page-muted': color,
  '$page-line': line,
  '$site-header-background': '$page-surface',
  '$site-header-color': '$page-color',
  '$button-color': '$page-background',
});

export const themes = [
  theme('Daylight', BRAND, '#17405e #b4460f #ffe8c2 #fffaf2', {
    '$hero-background': '$brand-tint',
    '$card-radius': '16px',
  }),
  theme('Harbour', BRAND, '#0f4c4a #0b6b66 #d9f0ea #f5faf9', corners('6px')),
  theme(
    'Midnight',
    BRAND,
    '#9db8ff #ffc857 #1d2748 #0e1428',
    dark('#171f3a', '#e9edfb', '#303b63'),
  ),
  theme('Newsprint', BRAND, '#111111 #a3130c #e9e6dd #f7f5ef', {
    ...corners('0'),
    '$font-body': '$font-heading',
  }),
  theme('Bubblegum', BRAND, '#a1126b #6a2bd9 #ffd6ee #fff5fb', {
    ...corners('28px'),
    '$font-heading': ROUND,
  }),
  theme('Slate', BRAND, '#27303f #1f5fd0 #e3e8f0 #f6f8fb', {
    ...corners('8px'),
    '$font-heading': SANS,
  }),
  theme('Chalkboard', SUBJECT, '#f4f1de #ffd97d #2c4a3e #1f352c', {
    ...dark('#274136', '#f4f1de', '#4a6b5d'),
    '$font-heading': ROUND,
  }),
  theme('Terminal', SUBJECT, '#5df58b #5df5e0 #07230f #030a05', {
    ...dark('#08170d', '#b9ffcd', '#1c5430'),
    ...corners('0'),
    '$font-heading': MONO,
    '$font-body': MONO,
  }),
  theme('Field notebook', SUBJECT, '#3d5220 #8a4510 #e6ecc8 #fbfbf0'),
  theme('Graph paper', SUBJECT, '#123a8c #b3261e #dbe8ff #ffffff', {
    ...corners('2px'),
    '$font-heading': MONO,
  }),
  theme('Story time', SUBJECT, '#4b2a7b #9c2c63 #eadffb #fcf9ff'),
  theme('Autumn leaves', SEASONAL, '#6b2d0c #9c3d00 #ffd9a8 #fff6ea'),
  theme('Spring meadow', SEASONAL, '#1f6136 #a8235f #def5cf #fafff5'),
  theme('Summer holidays by the sea', SEASONAL, '#005f8a #b53a12 #fff0a8 #f2fcff'),
  theme('Winter frost', SEASONAL, '#1f3f66 #2a5fa8 #dceefc #f8fcff'),
  theme(
    'High contrast',
    ACCESSIBILITY,
    '#ffff00 #00ffff #000000 #000000',
    dark('#000000', '#ffffff', '#ffffff'),
  ),
  theme('Easy reading', ACCESSIBILITY, '#2b2b2b #7a3b00 #f3e6c4 #fbf3dc', {
    '$page-surface': '#fff9e8',
    '$font-body': 'Verdana, Tahoma, sans-serif',
    '$font-heading': '$font-body',
  }),
];
