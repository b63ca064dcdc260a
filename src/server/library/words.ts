// Words are split here and not by PostgreSQL, whose parser depends on the database's locale.

const MAX_WORD_LENGTH = 40;
/** Shorter words are too like each other to correct. */
const MIN_CORRECTED_LENGTH = 4;
const TWO_TYPOS_LENGTH = 8;
const KEYED_LENGTH = 7;

/** The distinct words of a text: letters and digits alone, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return [...new Set(words.map((word) => [...word].slice(0, MAX_WORD_LENGTH).join('')))];
}

/**
 * The start of a word, whole and with each letter left out in turn. Words that are one typo apart
 * share a key and few others do, so a look-up costs the same however many words are known.
 */
export function typoKeysOf(word: string): string[] {
  const letters = [...word].slice(0, KEYED_LENGTH);
  if (letters.length < MIN_CORRECTED_LENGTH || /^\d+$/.test(word)) return [];
  const shortened = letters.map((_, index) => letters.toSpliced(index, 1).join(''));
  return [...new Set([letters.join(''), ...shortened])];
}

/** Those of `known` that `typed` may be a misspelling of, or of whose start. The closest come first. */
export function likelyWords(typed: string, known: readonly string[]): string[] {
  const allowed = typed.length < TWO_TYPOS_LENGTH ? 1 : 2;
  return known
    .map((word) => ({ word, typos: countTypos(typed, word) }))
    .filter(({ typos }) => typos <= allowed)
    .sort((a, b) => a.typos - b.typos || a.word.localeCompare(b.word))
    .map(({ word }) => word);
}

/** The fewest letters to add, drop, change or swap for `typed` to become a start of `word`. */
function countTypos(typed: string, word: string): number {
  const rows = [Array.from({ length: word.length + 1 }, (_, index) => index)];
  const cost = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= word.length; j++) {
      const isSwap = typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      row[j] = Math.min(
        cost(i - 1, j) + 1,
        cost(i, j - 1) + 1,
        cost(i - 1, j - 1) + Number(typed[i - 1] !== word[j - 1]),
        isSwap ? cost(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return Math.min(...(rows.at(-1) ?? []));
}
