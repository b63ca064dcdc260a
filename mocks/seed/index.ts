import type { Seed } from 'acetate-editor/server';
import { accessSeed } from './access.ts';
import { catalogSeed } from './catalog.ts';
import { frames } from './frames.ts';
import { lessons } from './lessons.ts';
import { children, library } from './library.ts';
import { librarySeed } from './subtrees.ts';
import { templates } from './templates.ts';
import { themes } from './themes.ts';

export const seed: Seed = {
  author: { id: 'admin', username: 'admin', full_name: 'Demo Admin' },
  themes,
  assets: [...frames, ...templates, ...lessons, ...library],
  children,
  ...catalogSeed,
  ...accessSeed,
  ...librarySeed,
};
