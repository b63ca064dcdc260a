// Kept out of index.ts, since the transliteration tables are large.
import { slugify as romanize } from 'transliteration';

/** Lower-case Latin letters and digits, with `-` between words. Empty if `text` has no words. */
export function slugify(text: string): string {
  const withoutApostrophes = text.normalize('NFKC').replace(/(?<=\p{L})['’](?=\p{L})/gu, '');
  return romanize(withoutApostrophes, { allowedChars: 'a-zA-Z0-9' });
}
