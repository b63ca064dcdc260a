// The pages that lead to lessons, and content that is not a page.
import { band, heading, hero, paragraph, richText, sketch } from '../app/catalogue/sketch.ts';
import { CORE_GROUP, page } from './page.ts';

const shelf = (subtype: string, id: string, title: string, cover: string, description: string) =>
  page({ id, title, description, subtype, settings: { cover } });

export const shelves = [
  shelf(
    'Subject',
    'maths',
    'Maths',
    'fractions',
    'Numbers and shapes that you can fold, draw and taste.',
  ),
  shelf(
    'Subject',
    'science',
    'Science',
    'water',
    'Notice something, guess why, and test your guess.',
  ),
  shelf(
    'Subject',
    'reading',
    'Reading',
    'book',
    'Find out what a writer means, and how you can tell.',
  ),
  shelf('Grade', 'grade-3', 'Grade 3', 'explore', 'First fractions, and reading for meaning.'),
  shelf('Grade', 'grade-5', 'Grade 5', 'explore', 'Earth, sky and the patterns in both.'),
  shelf('Grade', 'grade-7', 'Grade 7', 'ratio', 'Ratios and proportional thinking.'),
  shelf(
    'Unit',
    'first-fractions',
    'First fractions',
    'fractions',
    'From equal parts to equal fractions.',
  ),
  shelf(
    'Topic',
    'earth-and-sky',
    'Earth and sky',
    'moon',
    'Weather, water and what we see overhead.',
  ),
  shelf('Concept', 'cycles', 'Cycles', 'water', 'Some changes come back to where they began.'),
  shelf(
    'Channels',
    'look-up',
    'Look Up!',
    'moon',
    'Things to spot in the sky, by day and by night.',
  ),
  page({
    id: 'night-gardener',
    media_group_ids: [CORE_GROUP, 'story-trail-short-stories', 'lab-bench-nature-study'],
    title: 'The night gardener',
    description: 'A short passage about moths, for practising the main idea.',
    type: 'article',
    subtype: 'Reading Passage',
    settings: { cover: 'moon' },
    extended_data: {
      body: 'When the bees go home, the moths start work. They follow sweet scents through the dark to pale flowers that open at dusk. As a moth drinks, pollen sticks to its furry body and rides to the next plant.\n\nBy morning the moths are hidden again, and the garden is ready to make seeds.',
    },
  }),
  page({
    id: 'about',
    title: 'About Brightpath',
    description: 'Who the site is for, and how it is made.',
    subtype: 'Webpage',
    settings: { cover: 'explore' },
    sections: {
      Hero: hero([heading('{{asset.title}}', 1)]),
      Notice: sketch('Ticker', {
        text: { text: 'This notice uses an archived component, which still draws.' },
      }),
      Story: band(
        [
          richText(
            paragraph(
              'Brightpath is the demo site of *Acetate*. Every word on it can be changed in place by a member of staff.',
            ),
          ),
        ],
        { width: 'narrow' },
      ),
    },
  }),
].flat();

/** Each page's content. An asset's first parent decides its landing page. */
export const children = {
  elementary: ['maths', 'science', 'reading', 'grade-3', 'grade-5', 'look-up'],
  middle: ['grade-7', 'ratios'],
  maths: ['first-fractions', 'ratios'],
  science: ['earth-and-sky', 'cycles'],
  reading: ['main-idea', 'night-gardener'],
  'grade-3': ['fractions', 'halves', 'main-idea'],
  'grade-5': ['water-cycle', 'moon', 'shadows'],
  'grade-7': ['ratios'],
  'first-fractions': ['fractions', 'halves'],
  'earth-and-sky': ['cycles', 'water-cycle', 'moon'],
  cycles: ['water-cycle', 'moon'],
  'look-up': ['moon', 'night-gardener'],
};
