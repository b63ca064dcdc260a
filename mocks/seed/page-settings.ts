import type { JsonObject } from 'acetate-editor/model';
import { PICTURES } from '../app/catalogue/fields.ts';

/** What the demo adds to every page's Settings. Its templates bind both. */
export const pageSettings: JsonObject = {
  properties: {
    audience: {
      type: 'string',
      title: 'Audience',
      description: "Stands above a lesson's title.",
      examples: ['Grade 3 · Maths'],
    },
    cover: {
      type: 'string',
      title: 'Cover',
      description: 'The picture beside the title, and on cards that lead here.',
      enum: PICTURES,
    },
  },
};
