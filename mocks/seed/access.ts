import type { Seed } from 'acetate-editor/server';
import { EXTERNAL_TOOLS } from '../app/admin-tools.ts';
import type { DemoUser } from '../app/users.ts';
import { author } from './author.ts';

const permissions: Record<DemoUser, string[]> = {
  admin: [
    'content.edit',
    'content.publish',
    'themes.edit',
    'catalog.edit',
    'apps.configure',
    'access.manage',
    ...Object.keys(EXTERNAL_TOOLS).map((id) => `tools.${id}`),
  ],
  editor: ['content.edit', 'content.publish'],
  designer: ['content.edit', 'themes.edit'],
  qa: ['tools.experiments'],
  newcomer: [],
};

export const accessSeed: Pick<Seed, 'permissions' | 'staff' | 'userGroups'> = {
  permissions,
  staff: (Object.keys(permissions) as DemoUser[]).map(author),
  userGroups: [
    {
      id: 'administrators',
      name: 'Administrators',
      description: 'Look after apps, bundles and access.',
      is_system_defined: true,
      team: { name: 'Platform' },
      members: ['admin'],
    },
    {
      id: 'lesson-authors',
      name: 'Lesson authors',
      description: 'Write and lay out lessons.',
      is_system_defined: false,
      team: { name: 'Curriculum' },
      members: ['admin', 'editor', 'designer'],
    },
    {
      id: 'reviewers',
      name: 'Reviewers',
      description: 'Check pages before pupils get them.',
      is_system_defined: false,
      team: { name: 'Quality' },
      members: ['qa'],
    },
  ],
};
