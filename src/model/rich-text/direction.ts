import { type RichNode, wordsIn } from './rich-text.ts';

export type Direction = 'ltr' | 'rtl';

/** Hebrew, Arabic, Syriac, Thaana and N'Ko, and their presentation forms. */
const RTL_CHARACTERS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const RTL_LANGUAGES = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

export function directionOfLanguage(language: string): Direction {
  return RTL_LANGUAGES.test(language) ? 'rtl' : 'ltr';
}

/**
 * The way that most of a text's letters run. A browser's `dir="auto"` goes by the first, and so turns
 * round a Hebrew sentence that starts with "DNA". A sum with no letters runs left to right.
 */
export function directionOfText(text: string): Direction {
  const others = text.replace(RTL_CHARACTERS, '');
  const count = text.length - others.length;
  return count > 0 && count >= (others.match(/\p{L}/gu)?.length ?? 0) ? 'rtl' : 'ltr';
}

/** The direction chosen for a block, or else that of its words. Code always runs left to right, and maths has no say. */
export function directionOfBlock(block: RichNode): Direction {
  const chosen = block.attrs?.dir;
  if (chosen === 'ltr' || chosen === 'rtl') return chosen;
  if (block.type === 'codeBlock') return 'ltr';
  // A bullet stands at the start of its item's first line.
  const first = block.type === 'listItem' && block.content?.[0];
  if (first) return directionOfBlock(first);
  return directionOfText(wordsIn(block, () => ''));
}
