import { type Rules, textRule } from '../content/record-rules.ts';

export const DRAFT_STATES = [
  'open',
  'in_review',
  'approved',
  'scheduled',
  'published',
  'discarded',
] as const;

export type DraftState = (typeof DRAFT_STATES)[number];

/** The key of an app's config that makes its drafts need an approval, and Live `content.publish`. */
export const REQUIRE_REVIEW = 'require-review';

export const MAX_TITLE_LENGTH = 120;

export const DRAFT_RULES: Rules = { title: textRule('Name', 1, MAX_TITLE_LENGTH) };

/** Words that Acetate has put together, cut to what a draft's title may hold. */
export const toDraftTitle = (words: string) => [...words].slice(0, MAX_TITLE_LENGTH).join('');

export const MAX_NOTE_LENGTH = 2000;
