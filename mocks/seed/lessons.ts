import type { NodeSketch } from 'acetate-editor/model';
import {
  accordion,
  band,
  callout,
  card,
  columns,
  heading,
  list,
  paragraph,
  question,
  quiz,
  quote,
  richText,
  rows,
  sketch,
  tab,
  table,
  tabs,
  text,
  vocabulary,
} from '../app/catalogue/sketch.ts';
import { displayed, withMaths } from './maths.ts';
import { MOON_MONTH, OCTOPUS, WATER_CYCLE } from './media.ts';
import { page } from './page.ts';

const IN_PROGRESS = 2;

const part = (...content: NodeSketch[]) => band(content, { space: { bottom: 0 } });

const mathsPart = (...content: NodeSketch[]) => withMaths(part(...content));
const tex = String.raw;

export const lessons = [
  page({
    id: 'fractions',
    title: 'Fractions on a number line',
    description: 'Split the space between 0 and 1 into equal jumps.',
    subtype: 'Lesson',
    slug: 'fractions-on-a-number-line',
    settings: { audience: 'Grade 3 · Maths', cover: 'fractions' },
    sections: {
      Plan: mathsPart(
        columns(
          card('Warm up', 'Fold a strip of paper into four equal parts.'),
          card('Explore', 'Where does three quarters land?'),
          card(
            'Practise',
            tex`Place five fractions on the line, from $\frac{0}{4}$ to $\frac{4}{4}$.`,
          ),
        ),
      ),
      Explain: mathsPart(
        heading('Count the jumps, not the marks'),
        richText(
          paragraph(
            'A frog sits at 0 and wants to reach 1 in four equal jumps. Each jump covers *one quarter* of the way.',
          ),
          list(
            'orderedList',
            'The bottom number says how many jumps make one whole.',
            'The top number says how many jumps the frog has made.',
          ),
        ),
        sketch('NumberLine', {
          settings: { parts: 4, start: 1 },
          text: { prompt: 'Move the frog to three quarters.' },
        }),
        callout(
          'warning',
          'Watch out',
          tex`Four jumps need five marks, because the mark at $\frac{0}{4}$ comes before the first jump.`,
        ),
      ),
      Words: mathsPart(
        heading('Words to know'),
        vocabulary({
          Numerator: 'The top number: how many parts you have.',
          Denominator: 'The bottom number: how many equal parts make a whole.',
          'Unit fraction': tex`A single part, such as $\frac{1}{4}$.`,
        }),
        heading(tex`Other names for $\frac{1}{2}$`, 3),
        richText(
          paragraph(
            tex`Two jumps of $\frac{1}{4}$ land where one jump of $\frac{1}{2}$ does, so these two fractions are *equivalent*.`,
          ),
          displayed(
            tex`\frac{1}{4} + \frac{1}{4} = \frac{2}{4} = \frac{1 \times \cancel{2}}{2 \times \cancel{2}} = \frac{1}{2}`,
          ),
          table(
            ['Jumps in a whole', 'One jump', 'Halfway'],
            ['4', tex`$\dfrac{1}{4}$`, tex`$\dfrac{2}{4}$`],
            ['6', tex`$\dfrac{1}{6}$`, tex`$\dfrac{3}{6}$`],
            ['8', tex`$\dfrac{1}{8}$`, tex`$\dfrac{4}{8}$`],
          ),
        ),
      ),
      Quiz: mathsPart(
        quiz(
          question(
            'A line from 0 to 1 has six equal jumps. Where are you after two?',
            ['1/2', '*2/6', '6/2'],
            'Six jumps make the whole, and you have made two of them.',
          ),
          question(
            'Which fraction sits on the same mark as $1$?',
            [tex`$\dfrac{1}{4}$`, tex`$\dfrac{0}{4}$`, tex`*$\dfrac{4}{4}$`],
            'Four quarters make one whole.',
          ),
        ),
      ),
    },
  }),
  page({
    id: 'water-cycle',
    title: 'Where do puddles go?',
    description: 'Follow one drop of water from the playground to a cloud and back.',
    subtype: 'Lesson',
    settings: { audience: 'Grade 5 · Science', cover: 'water' },
    sections: {
      Explain: part(
        columns(
          sketch('Image', {
            settings: { src: WATER_CYCLE },
            text: { caption: 'The Sun keeps the cycle moving.' },
          }),
          rows(
            heading('The same water, round and round'),
            tabs(
              tab(
                'Evaporation',
                text(
                  'Warmth turns liquid water into vapour, a gas that you cannot see. The puddle has not vanished: it is in the air.',
                ),
              ),
              tab(
                'Condensation',
                text(
                  'Higher up, the air is cooler. Vapour gathers on specks of dust as tiny droplets, and billions of them make a cloud.',
                ),
              ),
              tab(
                'Precipitation',
                text(
                  'Droplets join until they are too heavy to float, then fall as rain, snow or hail.',
                ),
              ),
            ),
          ),
        ),
      ),
      Experiment: part(
        sketch('Checklist', {
          text: { title: 'Make it rain in a bag' },
          settings: {
            steps: [
              {
                label: 'Gather your kit',
                steps: [{ label: 'A clear bag that seals' }, { label: 'Tape and a little water' }],
              },
              { label: 'Seal two fingers of water in the bag' },
              { label: 'Tape it to a sunny window and wait an hour' },
            ],
          },
        }),
        callout(
          'question',
          'Think about it',
          'Drops appear near the top of the bag. How did they get there?',
        ),
      ),
      Quiz: part(
        quiz(
          question(
            'What are clouds made of?',
            ['Smoke', 'Water vapour only', '*Tiny droplets or ice crystals'],
            'Vapour is invisible. You see a cloud once the vapour has condensed.',
          ),
        ),
      ),
    },
  }),
  page({
    id: 'main-idea',
    title: 'Finding the main idea',
    description: 'Work out what a paragraph is mostly about, and prove it.',
    subtype: 'Lesson',
    settings: { audience: 'Grade 3 · Reading', cover: 'book' },
    sections: {
      Read: part(
        heading('Read it twice'),
        richText(
          quote(
            'An octopus has no shell, yet it is hard to catch. It changes colour to match the rocks. It squeezes through tiny gaps. If all else fails, it hides behind a cloud of ink.',
          ),
          paragraph(
            'The *topic* is the octopus. The *main idea* is what the writer wants you to know about it.',
          ),
          { ...paragraph('Ink hides its escape.'), type: 'picture', attrs: { src: OCTOPUS } },
        ),
        accordion({
          'Would you like a hint?': 'Ask what the last three sentences have in common.',
          'Show the main idea': 'An octopus has many ways to escape danger.',
        }),
      ),
      Quiz: part(
        quiz(
          question(
            'Which detail would fit in the paragraph?',
            ['It has three hearts.', '*It can jet away backwards.'],
            'Both are true, but only one is about escaping.',
          ),
        ),
      ),
    },
  }),
  page({
    id: 'moon',
    title: 'Why the Moon changes shape',
    description: 'Model a month of moonlight with a lamp and an orange.',
    subtype: 'Lesson',
    slug: 'moon-phases',
    settings: { audience: 'Grade 5 · Science', cover: 'moon' },
    sections: {
      Explain: part(
        heading('Half of it is always lit'),
        text(
          'The Moon makes no light of its own. The Sun lights one half, and as the Moon circles Earth we see more or less of that half.',
        ),
        richText(
          table(
            ['Phase', 'About day', 'What you see'],
            ['New Moon', '0', 'Nothing: the lit half faces away'],
            ['First quarter', '7', 'Half of the disc'],
            ['Full Moon', '15', 'The whole disc'],
            ['Last quarter', '22', 'The other half'],
          ),
        ),
        callout(
          'tip',
          'Try it',
          "Hold an orange at arm's length in a dark room with one lamp. Turn slowly, and watch its lit side grow and shrink.",
        ),
        sketch('Video', {
          settings: { src: MOON_MONTH },
          text: { caption: 'A month in eight seconds.' },
        }),
      ),
    },
  }),
  page({
    id: 'ratios',
    title: 'Ratios you can taste',
    description: 'Make a bigger jug of lemonade without changing its flavour.',
    subtype: 'Lesson',
    settings: { audience: 'Grade 7 · Maths', cover: 'ratio' },
    sections: {
      Explain: part(
        heading('Multiply both parts'),
        richText(
          paragraph(
            'A recipe takes *2* spoons of lemon for every *3* cups of water. Scale both by the same number and the taste stays the same.',
          ),
          table(['Batches', 'Lemon', 'Water'], ['1', '2', '3'], ['2', '4', '6'], ['5', '10', '15']),
        ),
      ),
      Quiz: part(
        quiz(
          question(
            'How much water goes with 8 spoons of lemon?',
            ['9 cups', '*12 cups', '16 cups'],
            '8 is four batches, and four times 3 is 12.',
          ),
        ),
      ),
    },
  }),
  page({
    id: 'halves',
    title: 'Many names for a half',
    description: 'See in five minutes why 2/4 and 4/8 land on the same spot.',
    subtype: 'Mini-Lesson',
    settings: { audience: 'Grade 3 · Five minutes', cover: 'fractions' },
    sections: {
      Compare: part(
        sketch('NumberLine', {
          settings: { parts: 4, start: 2 },
          text: { prompt: 'Two of four jumps reach the middle.' },
        }),
        sketch('NumberLine', {
          settings: { parts: 8 },
          text: { prompt: 'How many eighths reach the same place?' },
        }),
      ),
    },
  }),
  page({
    id: 'shadows',
    title: 'Telling the time by shadows',
    description: 'Turn a stick and a sunny day into a clock.',
    subtype: 'Lesson',
    status_id: IN_PROGRESS,
    settings: { audience: 'Grade 5 · Science', cover: 'explore' },
  }),
].flat();
