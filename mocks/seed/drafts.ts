import type { Asset } from 'acetate-editor/model';
import type { Seed } from 'acetate-editor/server';
import { band, heading, question, quiz, sketch } from '../app/catalogue/sketch.ts';
import { author } from './author.ts';
import { APP, page } from './page.ts';
import { children } from './shelves.ts';

const space = { bottom: 0 };
const numberLine = (settings: { parts: number; start?: number }, prompt: string) =>
  sketch('NumberLine', { settings, text: { prompt } });

const [halves, compare, check] = page({
  id: 'halves',
  title: 'Many names for a half',
  subtype: 'Mini-Lesson',
  sections: {
    Compare: band(
      [
        numberLine({ parts: 4, start: 2 }, 'Two of four equal jumps reach the middle of the line.'),
        numberLine({ parts: 8 }, 'How many eighths reach the same place?'),
      ],
      { space },
    ),
    Check: band(
      [
        heading('Spot the half'),
        quiz(
          question(
            'Which of these is another name for 1/2?',
            ['2/3', '*3/6', '4/6'],
            'Three is half of six.',
          ),
        ),
      ],
      { space },
    ),
  },
}) as [Asset, Asset, Asset];

const thirds = page({
  id: 'thirds',
  title: 'Thirds and sixths',
  description: 'Cut each third in two, and see what happens to its name.',
  subtype: 'Mini-Lesson',
  status_id: 2,
  settings: { audience: 'Grade 3 · Five minutes', cover: 'fractions' },
  sections: {
    Compare: band([numberLine({ parts: 6 }, 'How many sixths reach one third?')], { space }),
  },
});

export const drafts: Seed['drafts'] = [
  {
    id: 'spring-fractions',
    app: APP,
    title: 'Spring term: fractions',
    author: author('designer'),
    reviewers: [author('editor')],
    note: 'A check at the end of halves, and the start of a lesson on thirds.',
    assets: [check, ...thirds],
    changes: {
      [compare.id]: { tree: compare.tree },
      halves: { section_ids: halves.section_ids },
      'first-fractions': { child_ids: [...children['first-fractions'], 'thirds'] },
    },
  },
];
