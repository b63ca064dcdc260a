// Kept out of index.ts, since the transliteration tables are large.
import { slugify as transliterate } from 'transliteration';

/**
 * The scripts that can be spelled in Latin letter by letter. Others cannot: Arabic and Hebrew leave
 * out their vowels, Thai writes them out of order, and a kanji's sound depends on its word.
 */
const ROMANISED = ['Latin', 'Greek', 'Cyrillic', 'Armenian', 'Georgian', 'Common', 'Inherited'];
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** NFKC would split a vowel of Thai and Lao in two, which no keyboard does. */
const NOT_THAI_OR_LAO = /[^\u0e00-\u0eff]+/g;
const UNSPOKEN = /(?<=\p{L})['’](?=\p{L})|\u0640|\u200d|\p{Variation_Selector}/gu;

/** Matches, and captures, a run of letters of any script but these. */
function runsOutside(scripts: string[]): RegExp {
  const letter = `(?![${scripts.map((name) => `\\p{sc=${name}}`).join('')}])[\\p{L}\\p{Nd}]`;
  return new RegExp(`(${letter}(?:${letter}|[\\p{M}ー])*)`, 'u');
}

const tidy = (text: string) =>
  text.replace(NOT_THAI_OR_LAO, (part) => part.normalize('NFKC')).replace(UNSPOKEN, '');

/** Lower-case Latin letters and digits whatever the script, with `-` between words. For codes. */
export function romanise(text: string): string {
  return transliterate(tidy(text), { allowedChars: 'a-zA-Z0-9' });
}

/** Romanises what stands between kept letters, with a `-` at each end where a word ends. */
function romaniseBetween(part: string): string {
  const before = /^[^\p{L}\p{N}]/u.test(part) ? '-' : '';
  const after = /[^\p{L}\p{N}]$/u.test(part) ? '-' : '';
  return before + romanise(part) + after;
}

/**
 * The slug for a page in `language`: lower-case letters and digits, with `-` between words. Chinese
 * characters become pinyin, unless the language or kana beside them show that they are Japanese.
 */
export function slugifyIn(language: string, text: string): string {
  const words = tidy(text).normalize();
  const isJapanese = /^ja\b/i.test(language) || KANA.test(words);
  return words
    .split(runsOutside(isJapanese ? ROMANISED : [...ROMANISED, 'Han']))
    .map((part, index) => (index % 2 === 1 ? part.toLowerCase() : romaniseBetween(part)))
    .join('')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '');
}

/** The slug for words whose language is not known. Empty if `text` has no words. */
export const slugify = (text: string): string => slugifyIn('', text);

/** Whether some page could have this slug. A page keeps its slug when its language changes. */
export const isSlug = (text: string): boolean => text === slugifyIn('ja', text);
