import type { Seed } from 'acetate-editor/server';
import type { DemoUser } from '../app/users.ts';
import { accessSeed } from './access.ts';
import { catalogSeed } from './catalog.ts';
import { frames } from './frames.ts';
import { lessons } from './lessons.ts';
import { children, library } from './library.ts';
import { APP, CORE_GROUP } from './page.ts';
import { pageSettings } from './page-settings.ts';
import { librarySeed } from './subtrees.ts';
import { templates } from './templates.ts';
import { themes } from './themes.ts';

const permissions: Record<DemoUser, string[]> = {
  admin: [
    'content.edit',
    'content.publish',
    'themes.edit',
    'catalog.edit',
    'apps.configure',
    'access.manage',
    'tools.experiments',
  ],
  editor: ['content.edit', 'content.publish'],
  designer: ['content.edit', 'themes.edit'],
  qa: ['tools.experiments'],
  newcomer: [],
};

export const seed: Seed = {
  author: { id: 'admin', username: 'admin', full_name: 'Demo Admin' },
  apps: [
    {
      id: APP,
      sur_id: 'sur-brightpath',
      code: 'BP',
      display_name: 'Brightpath',
      status_id: 1,
      config: {
        'platform-identity': 'brightpath',
        'reserved-slugs': ['demo'],
        schemas: { page: pageSettings },
      },
    },
  ],
  mediaGroups: [
    {
      id: CORE_GROUP,
      product_id: APP,
      name: 'Brightpath Core',
      friendly_name: 'Core lessons',
      code: 'BP-CORE',
      sales_type_id: 1,
      is_active: true,
    },
    {
      id: 'brightpath-extras',
      product_id: APP,
      name: 'Brightpath Extras',
      friendly_name: 'Enrichment',
      code: 'BP-EXTRAS',
      sales_type_id: 1,
      is_active: true,
    },
  ],
  themes,
  assets: [...frames, ...templates, ...lessons, ...library],
  children,
  permissions,
  ...catalogSeed,
  ...accessSeed,
  ...librarySeed,
};
