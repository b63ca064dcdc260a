/** The pages that make up what a route shows, outermost first. */
export const LEVELS = ['root', 'landing', 'template', 'page'] as const;

export type Level = (typeof LEVELS)[number];

/** Something for each level that exists. */
export type ByLevel<Value> = Partial<Record<Level, Value>>;

export const LEVEL_NAMES: Record<Level, string> = {
  root: 'Root',
  landing: 'Landing',
  template: 'Template',
  page: 'Page',
};
