// The pages that stand around all others: the root and the landing pages.
import {
  accordion,
  band,
  button,
  heading,
  hero,
  navLink,
  row,
  sketch,
  text,
} from '../app/catalogue/sketch.ts';
import { OUTLET, page } from './page.ts';

const banner = (message: string, action: string, href: string) =>
  sketch('Banner', { settings: { href, dismissible: true }, text: { message, action } });

export const frames = [
  page({
    id: 'root',
    title: 'Brightpath',
    description: 'The header and footer of every page.',
    subtype: 'Root',
    asset_theme: { id: 'theme-daylight', name: 'Daylight' },
    sections: {
      Header: sketch('SiteHeader', {
        text: { name: '{{products.display_name}}' },
        slots: {
          links: [
            navLink('Maths', '/subject/maths'),
            navLink('Science', '/subject/science'),
            navLink('Reading', '/subject/reading'),
            navLink('Search', '/search'),
            navLink('Pricing', '/pricing'),
          ],
        },
      }),
      Outlet: OUTLET,
      Footer: sketch('SiteFooter', {
        text: { note: 'Brightpath is a made-up site with real lessons.' },
        slots: {
          links: [
            navLink('Grade 3', '/grade/grade-3'),
            navLink('Grade 5', '/grade/grade-5'),
            navLink('Middle school', '/middle-school'),
            navLink('Look Up!', '/channel/look-up'),
            navLink('For schools', '/welcome'),
            navLink('About', '/pages/about'),
          ],
        },
      }),
    },
  }),
  page({
    id: 'elementary',
    title: 'Elementary',
    description: 'Lessons for grades 3 to 5.',
    subtype: 'Landing',
    sections: {
      Announcement: banner(
        'New this week: why the Moon changes shape.',
        'Open the lesson',
        '/moon-phases',
      ),
    },
  }),
  page({
    id: 'middle',
    title: 'Middle school',
    description: 'Lessons for grades 6 to 8.',
    subtype: 'Landing',
    slug: 'middle-school',
    asset_theme: { id: 'theme-harbour', name: 'Harbour' },
    sections: {
      Announcement: banner(
        'Mix the perfect lemonade with ratios.',
        'Open the lesson',
        '/lesson/ratios',
      ),
    },
  }),
  page({
    id: 'public-landing',
    title: 'Brightpath for schools',
    description: 'What visitors see before they have an account.',
    subtype: 'Public Landing',
    slug: 'welcome',
    sections: {
      Welcome: hero(
        [
          text('For schools', 'eyebrow'),
          heading('Twenty minutes, one idea, every pupil thinking', 1),
          text(
            'Each lesson opens with a question, needs only what a classroom already has, and ends with a quick check.',
            'lead',
          ),
          row(
            button('See a lesson', '/fractions-on-a-number-line'),
            button('Compare plans', '/pricing', 'quiet'),
          ),
        ],
        { size: 'large', image: 'book' },
      ),
      Questions: band(
        [
          heading('What teachers ask'),
          accordion({
            'Do pupils need accounts?': 'No. Share a link and they can start.',
            'Does it work on a projector?':
              'Yes. Every page fits a whiteboard, a laptop or a phone.',
            'Are quiz results stored?':
              "No. They stay on the pupil's screen and go when the page is closed.",
          }),
        ],
        { width: 'narrow' },
      ),
    },
  }),
].flat();
