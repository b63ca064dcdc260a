import { APP } from './page.ts';

const theme = (name: string, values: Record<string, string>) => ({
  id: `theme-${name.toLowerCase().replaceAll(' ', '-')}`,
  product_id: APP,
  name,
  type_id: 1,
  tokens: Object.entries(values).map(([tokenName, tokenValue]) => ({ tokenName, tokenValue })),
});

export const themes = [
  theme('Daylight', {
    '$brand-primary': '#17405e',
    '$brand-accent': '#b4460f',
    '$brand-tint': '#ffe8c2',
    '$page-background': '#fffaf2',
    '$hero-background': '$brand-tint',
    '$card-radius': '16px',
  }),
  theme('Harbour', {
    '$brand-primary': '#0f4c4a',
    '$brand-accent': '#0b6b66',
    '$brand-tint': '#d9f0ea',
    '$page-background': '#f5faf9',
    '$card-radius': '6px',
    '$button-radius': '6px',
  }),
];
