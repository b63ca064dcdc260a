// The demo's uploads. They go in the way that a teacher's would.
import { readFile } from 'node:fs/promises';
import type { Seed } from 'acetate-editor/server';

const idOf = (name: string) => `media-${name.padEnd(20, '0')}`;

export const WATER_CYCLE = idOf('watercycle');
export const OCTOPUS = idOf('octopus');
export const MOON_MONTH = idOf('moonmonth');
const MOON = idOf('moon');

const read = (file: string) => readFile(new URL(`media/${file}`, import.meta.url));

async function paint(drawing: string, format: 'jpeg' | 'png') {
  const { default: sharp } = await import('sharp');
  return sharp(await read(drawing))
    .toFormat(format)
    .toBuffer();
}

const MOON_CAPTIONS = `1
00:00:00,000 --> 00:00:04,000
The lit part grows, from new Moon to full.

2
00:00:04,000 --> 00:00:08,000
Then it shrinks, until the Moon is new again.
`;

const own = { app: 'brightpath', credit: 'Drawn for Brightpath' };

export const media: Seed['media'] = [
  {
    ...own,
    id: WATER_CYCLE,
    name: 'The water cycle.jpg',
    read: () => paint('water-cycle.svg', 'jpeg'),
    alt: 'Vapour rises from the sea, and rain falls on a mountain.',
  },
  {
    ...own,
    id: OCTOPUS,
    name: 'Octopus.svg',
    read: () => read('octopus.svg'),
    alt: 'An octopus swims away from a dark cloud of ink.',
    focus: { x: 66, y: 45 },
  },
  {
    ...own,
    id: MOON,
    name: 'Crescent Moon.png',
    read: () => paint('moon.svg', 'png'),
    alt: 'A crescent Moon, lit from the right.',
  },
  {
    ...own,
    id: MOON_MONTH,
    name: 'A month of moonlight.webm',
    read: () => read('moon-month.webm'),
    poster: MOON,
    captions: { 'en-US': MOON_CAPTIONS },
    transcript:
      'The lit part of the Moon grows from the right until it is full. Then it shrinks towards the left.',
  },
];
