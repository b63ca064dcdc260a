import { contentComponents } from './content.ts';
import { layoutComponents } from './layout.ts';
import { learningComponents } from './learning.ts';
import { siteComponents } from './site.ts';

/** What editors are told about the demo's components. It is not part of what pupils download. */
export const catalogue = [
  ...layoutComponents,
  ...contentComponents,
  ...learningComponents,
  ...siteComponents,
];
