// One template for each route of the route table.
import type { JsonObject } from 'acetate-editor/model';
import {
  band,
  button,
  card,
  columns,
  heading,
  hero,
  list,
  richText,
  row,
  sketch,
  text,
} from '../app/catalogue/sketch.ts';
import { OUTLET, type PageSketch, page, scope } from './page.ts';

function template(subtype: string, scopes: JsonObject[], sections: PageSketch['sections']) {
  const id = `${subtype.toLowerCase()}-template`;
  const description = `Draws every ${subtype} page.`;
  return page({
    id,
    title: subtype,
    description,
    subtype,
    settings: { template: true, scopes },
    sections,
  });
}

const titleHero = (eyebrow: string) =>
  hero(
    [
      text(eyebrow, 'eyebrow'),
      heading('{{asset.title}}', 1),
      text('{{asset.description}}', 'lead'),
    ],
    {
      image: '{{asset.settings.cover}}',
    },
  );

const cardGrid = (items: string, empty: string, settings?: JsonObject) =>
  sketch('CardGrid', { settings: { items, ...settings }, text: { empty } });

const children = scope('children', 'Content', { id: '{{asset.id}}' });

/** A title over a card for each child. */
const listing = (subtype: string, eyebrow: string, listTitle: string) =>
  template(subtype, [children], {
    Hero: titleHero(eyebrow),
    Outlet: OUTLET,
    Content: band([heading(listTitle), cardGrid('{{children}}', 'Lessons are on their way.')]),
  });

const lesson = (subtype: string) =>
  template(
    subtype,
    [
      scope('search', 'More lessons', {
        custom: 'more',
        subtype: 'Lesson',
        limit: 4,
        await: false,
      }),
    ],
    {
      Hero: titleHero('{{asset.settings.audience}}'),
      Outlet: OUTLET,
      'Keep going': band([
        heading('Keep going'),
        cardGrid('{{more}}', 'That is every lesson.', { except: '{{asset.id}}', limit: 3 }),
      ]),
    },
  );

const plan = (name: string, price: number, period: string, features: string[], featured = false) =>
  sketch('PricePlan', {
    settings: { price, featured },
    text: { name, period },
    slots: {
      content: [richText(list('bulletList', ...features)), button('Try a lesson', '/search')],
    },
  });

export const templates = [
  template(
    'Landing',
    [children, scope('search', 'Lessons', { custom: 'lessons', subtype: 'Lesson', limit: 3 })],
    {
      Hero: hero(
        [
          heading('Every lesson starts with a good question', 1),
          // The misspelling is there to be corrected: the README's first task.
          text(
            'Short lessons in maths, sceince and reading, with something to try on every page.',
            'lead',
          ),
          row(
            button('Start a lesson', '/fractions-on-a-number-line'),
            button('Browse all', '/search', 'quiet'),
          ),
        ],
        { size: 'large', image: 'explore' },
      ),
      Lessons: band([heading('Start here'), cardGrid('{{lessons}}', 'Lessons are on their way.')]),
      'How it works': band(
        [
          heading('How a lesson goes'),
          columns(
            card('Wonder', 'Begin with a question that has no obvious answer.'),
            card('Try', 'Fold it, pour it, draw it or read it aloud.'),
            card('Check', 'Answer a few questions and see the reason for each.'),
          ),
        ],
        { space: { top: 8 } },
      ),
      Explore: band(
        [
          heading('Explore {{asset.title}}'),
          cardGrid('{{children}}', 'There are no lessons here yet.', { covers: false }),
        ],
        {
          space: { top: 8, bottom: 64 },
        },
      ),
    },
  ),
  template('Search', [scope('search', 'Results', { text: '{{route.query.q}}' })], {
    Hero: hero([
      heading('What are you curious about?', 1),
      sketch('SearchBox', {
        settings: { query: '{{route.query.q}}' },
        text: { placeholder: 'Try fractions, water or Moon', action: 'Search' },
      }),
    ]),
    Results: band([
      heading('Results'),
      cardGrid('{{search}}', 'Nothing matches "{{route.query.q}}". Try fewer words.'),
    ]),
  }),
  template('Asset', [], {
    Hero: titleHero('{{asset.subtype}}'),
    Body: band([text('{{asset.extended_data.body}}', 'lead')], { width: 'narrow' }),
  }),
  lesson('Lesson'),
  lesson('Mini-Lesson'),
  listing('Unit', 'Unit', 'In this unit'),
  listing('Channels', 'Channel', 'On this channel'),
  listing('Concept', 'Big idea', 'See it in action'),
  listing('Topic', 'Topic', 'Ideas in this topic'),
  listing('Subject', 'Subject', 'Units and topics'),
  listing('Grade', 'Grade', 'Lessons for this year'),
  template('Pricing', [], {
    Hero: hero([
      heading('A plan for one pupil or a whole school', 1),
      text('Every plan has every lesson. None has adverts.', 'lead'),
    ]),
    Plans: band([
      columns(
        plan('Family', 0, '', ['Every lesson', 'Quizzes with reasons', 'No account needed']),
        plan(
          'Classroom',
          8.5,
          'a month',
          ['Up to 35 pupils', 'Printable activities', 'Notes for teachers'],
          true,
        ),
        plan('School', 120, 'a month', ['Every classroom', 'Your own colours', 'A named contact']),
      ),
    ]),
  }),
].flat();
