// Schemas that several components share.
import type { Schema, SlotDefinition } from 'acetate-editor/model';

export const settings = (properties: Record<string, Schema>): Schema => ({
  type: 'object',
  properties,
});

/** A choice among constants, from each value to its label. */
export const choice = (title: string, labels: Record<string, string>, rest?: Schema): Schema => ({
  title,
  oneOf: Object.entries(labels).map(([value, label]) => ({ const: value, title: label })),
  ...rest,
});

export const align = choice(
  'Alignment',
  { start: 'Start', center: 'Centre', end: 'End' },
  { default: 'start' },
);

export const anchor: Schema = {
  type: 'string',
  title: 'Anchor',
  description: 'Lets a link jump here, as #warm-up. Use small letters, digits and hyphens.',
  pattern: '^[a-z][a-z0-9-]*$',
  examples: ['warm-up', 'practice'],
};

export const link: Schema = {
  type: 'string',
  format: 'uri-reference',
  title: 'Link',
  examples: ['/search', '/pricing'],
};

export const pixels = (title: string, fallback: number): Schema => ({
  type: 'integer',
  title,
  description: 'In pixels.',
  minimum: 0,
  maximum: 200,
  default: fallback,
});

export const PICTURES = ['explore', 'fractions', 'ratio', 'water', 'moon', 'book'];

export const picture = (title: string): Schema => ({
  type: 'string',
  title,
  enum: PICTURES,
});

/** A slot for what goes inside a page. */
export const contentSlot = (title = 'Content'): SlotDefinition => ({
  title,
  prohibited: {
    components: [
      'SiteHeader',
      'SiteFooter',
      'Banner',
      'Hero',
      'Band',
      'Tab',
      'AccordionItem',
      'VocabularyTerm',
      'QuizQuestion',
    ],
  },
});

export const slotOf = (title: string, component: string): SlotDefinition => ({
  title,
  allowed: { components: [component] },
});
