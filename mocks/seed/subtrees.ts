import type { JsonObject, NodeSketch } from 'acetate-editor/model';
import type { Seed } from 'acetate-editor/server';
import {
  accordion,
  band,
  button,
  callout,
  card,
  columns,
  heading,
  hero,
  image,
  question,
  quiz,
  row,
  rows,
  sketch,
  tab,
  tabs,
  text,
  vocabulary,
} from '../app/catalogue/sketch.ts';
import { author } from './author.ts';
import { APP } from './page.ts';

const idOf = (title: string) => `subtree-${title.toLowerCase().replace(/\W+/g, '-')}`;

function subtree(
  title: string,
  description: string,
  tags: string[],
  downloads: number,
  tree: NodeSketch,
) {
  return {
    id: idOf(title),
    title,
    description,
    tags,
    downloads,
    tree,
    product_id: APP,
    creator: author('editor'),
  };
}

function preset(title: string, description: string, node: NodeSketch, theme?: JsonObject) {
  return {
    ...subtree(title, description, ['preset'], 0, { ...node, theme }),
    creator: author('designer'),
  };
}

const subtrees = [
  subtree(
    'Lesson opener',
    "A hero that takes the lesson's own title and description.",
    ['section', 'layout'],
    42,
    hero([
      text('Today', 'eyebrow'),
      heading('{{asset.title}}', 1),
      text('{{asset.description}}', 'lead'),
    ]),
  ),
  subtree(
    'Think, pair, share',
    'Three cards that lead a class discussion.',
    ['section', 'layout'],
    37,
    band([
      heading('Talk it through'),
      columns(
        card('Think', 'Take one quiet minute with the question.'),
        card('Pair', 'Tell a partner what you noticed.'),
        card('Share', 'Agree on one idea to tell the class.'),
      ),
    ]),
  ),
  subtree(
    'Exit ticket',
    'Two quick questions for the last five minutes.',
    ['section', 'forms'],
    31,
    band([
      quiz(
        question(
          'What do you do first with a word problem?',
          ['Guess', '*Read it twice'],
          'Know what is asked before you start.',
        ),
        question(
          'How can you check an answer?',
          ['*Work backwards', 'Write it neatly'],
          'Working backwards should lead to where you began.',
        ),
      ),
    ]),
  ),
  subtree(
    'Comparing fractions',
    'Two number lines that show why thirds are larger than sixths.',
    ['section', 'functions'],
    18,
    band([
      heading('Which is larger?'),
      sketch('NumberLine', { settings: { parts: 3 }, text: { prompt: 'Find one third.' } }),
      sketch('NumberLine', { settings: { parts: 6 }, text: { prompt: 'Now find one sixth.' } }),
    ]),
  ),
  subtree(
    'Hints, one at a time',
    'An accordion that gives away a little more at each step.',
    ['functions'],
    24,
    accordion({
      'A nudge': 'What do you know already?',
      'A bigger hint': 'Draw a picture of the problem.',
      'The first step': 'Try it with smaller numbers.',
    }),
  ),
  subtree(
    'Worked example',
    'Tabs for I do, we do and you do.',
    ['section', 'navigation'],
    22,
    band([
      tabs(
        tab('I do', text('Watch each step.')),
        tab('We do', text('Solve the next one together.')),
        tab('You do', text('Try one by yourself.')),
      ),
    ]),
  ),
  subtree(
    'Picture beside text',
    'Two columns: an illustration, and what to notice in it.',
    ['section', 'layout'],
    15,
    band([
      columns(
        image('explore', 'A path over hills'),
        rows(heading('Look closely', 3), text('What do you notice? What do you wonder?')),
      ),
    ]),
  ),
  subtree(
    'Science words',
    'Vocabulary for planning an experiment.',
    ['section'],
    9,
    band([
      heading('Talk like a scientist'),
      vocabulary({
        Prediction: 'What you think will happen.',
        Variable: 'Something that can change.',
        Evidence: 'What you saw or measured.',
      }),
    ]),
  ),
  subtree(
    'Where next',
    'A pair of buttons for the end of a lesson.',
    ['navigation'],
    12,
    row(button('Find another lesson', '/search'), button('Back to the start', '/', 'quiet')),
  ),
  subtree(
    'Investigation page',
    'A whole practical lesson: question, safety, method and results.',
    ['full_page', 'section'],
    7,
    band([
      heading('Our question'),
      text('What do we want to find out?', 'lead'),
      callout('warning', 'Stay safe', 'Ask an adult before you start.'),
      columns(
        card('Method', 'Change one thing, and keep the rest the same.'),
        card('Results', 'Write down what you measure.'),
      ),
    ]),
  ),
  // From an app with other components, scopes and tokens, to show what an import warns of.
  {
    ...subtree(
      'Video with class progress',
      "A clip above the class's progress, from a video app.",
      ['section', 'modal'],
      3,
      {
        ...band([heading('{{classroom.name}} is watching'), sketch('VideoPlayer')]),
        theme: { '$band-background': '$cinema-backdrop' },
      },
    ),
    product_id: undefined,
  },
];

const presets = [
  preset(
    'Spotlight card',
    'Dark, for the one card that matters most.',
    card('Challenge', 'Ready for something harder?'),
    { '$card-background': '$brand-primary', '$card-color': '$page-background' },
  ),
  preset('Soft card', 'Tinted, with very round corners.', sketch('Card'), {
    '$card-background': '$brand-tint',
    '$card-radius': '28px',
  }),
  preset(
    'Homework card',
    'With the book cover and the usual words.',
    card('At home', 'Ten minutes is plenty.', { cover: 'book' }),
  ),
  preset(
    'Common mistake',
    'A warning with the usual title.',
    sketch('Callout', { settings: { tone: 'warning' }, text: { title: 'A common mistake' } }),
  ),
  preset(
    'Centred accent heading',
    'In the accent colour, in the middle.',
    sketch('Heading', { settings: { align: 'center' } }),
    { '$heading-color': '$brand-accent' },
  ),
  preset(
    'Reading band',
    'Narrow and tinted, for long passages.',
    sketch('Band', { settings: { width: 'narrow', tinted: true } }),
  ),
  preset(
    'Mastery quiz',
    'Every answer must be right, with as many tries as it takes.',
    sketch('Quiz', { settings: { scoring: { passMark: 100, retry: true } } }),
  ),
  preset(
    'Tenths',
    'Ten equal parts, for starting on decimals.',
    sketch('NumberLine', { settings: { parts: 10 }, text: { prompt: 'Find seven tenths.' } }),
  ),
];

export const librarySeed: Pick<Seed, 'subtrees'> = { subtrees: [...subtrees, ...presets] };
