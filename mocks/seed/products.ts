import type { Seed } from 'acetate-editor/server';
import { APP, CORE_GROUP } from './page.ts';
import { pageSettings } from './page-settings.ts';

const ACTIVE = 1;
const INACTIVE = 3;

const app = (id: string, display_name: string, code: string, status_id: number, config = {}) => ({
  id,
  sur_id: `sur-${id}`,
  code,
  display_name,
  status_id,
  config: { 'platform-identity': id, ...config },
});

const brightpath = app(APP, 'Brightpath', 'BP', ACTIVE, {
  'reserved-slugs': ['demo'],
  schemas: { page: pageSettings },
});
const numberNook = app('number-nook', 'Number Nook', 'NN', ACTIVE);
const storyTrail = app('story-trail', 'Story Trail', 'ST', ACTIVE);
const labBench = app('lab-bench', 'Lab Bench', 'LB', INACTIVE);

function group(owner: typeof brightpath, name: string, friendly_name = name, is_active = true) {
  const key = name.toLowerCase().replaceAll(' ', '-');
  return {
    id: `${owner.id}-${key}`,
    product_id: owner.id,
    name: `${owner.display_name} ${name}`,
    friendly_name,
    code: `${owner.code}-${key.toUpperCase()}`,
    sales_type_id: 1,
    is_active,
  };
}

const GRADES = [1, 2, 3, 4, 5, 6, 7, 8];
const STRANDS = ['Algebra', 'Data', 'Fractions', 'Geometry', 'Measures', 'Money', 'Number'];

export const productSeed: Pick<Seed, 'apps' | 'mediaGroups' | 'skus' | 'families'> = {
  apps: [brightpath, numberNook, storyTrail, labBench],
  mediaGroups: [
    group(brightpath, 'Core', 'Core lessons'),
    group(brightpath, 'Extras', 'Enrichment'),
    ...GRADES.flatMap((grade) =>
      STRANDS.map((strand) => group(numberNook, `Grade ${grade} ${strand}`)),
    ),
    group(storyTrail, 'Picture Books'),
    group(storyTrail, 'Short Stories'),
    group(storyTrail, 'Summer Reading', 'Summer Reading', false),
    group(labBench, 'Nature Study'),
  ],
  skus: [
    {
      id: 'brightpath-school',
      product_id: APP,
      name: 'Brightpath School Edition',
      description: 'The core lessons and both teacher courses, for one school.',
      comment: '',
      status_id: 1,
      country_codes: ['US', 'CA'],
      region_ids: ['US-OR', 'US-WA'],
      part_guids: [CORE_GROUP, 'course-teaching-fractions', 'course-reading-aloud'],
    },
    {
      id: 'brightpath-home',
      product_id: APP,
      name: 'Brightpath at Home',
      description: 'Everything, for one family.',
      comment: 'Goes on sale next school year.',
      status_id: 2,
      country_codes: ['GLOBAL'],
      region_ids: [],
      part_guids: [CORE_GROUP, 'brightpath-extras'],
    },
  ],
  families: [
    { id: 'classroom', name: 'Classroom apps' },
    { id: 'home-learning', name: 'Home learning' },
  ],
};
