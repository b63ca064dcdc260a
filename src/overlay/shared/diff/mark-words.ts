import { diffWordsWithSpace } from 'diff';

const MAX_WORD_EDITS = 400;
/** How many characters of unchanged text stand on each side of a difference. */
const CONTEXT = 60;

/** A stretch of text that was taken out, put in or, without a mark, kept. */
export interface Run {
  mark?: 'del' | 'ins';
  text: string;
}

/** Two states of a text as one, in which each reworded phrase is whole and long unchanged parts are cut. */
export function markWords(from: string, to: string): Run[] {
  const parts = diffWordsWithSpace(from, to, { maxEditLength: MAX_WORD_EDITS });
  if (!parts) return replaced(from, to);

  const runs: Run[] = [];
  let [old, now] = ['', ''];
  for (const [index, { value, added, removed }] of parts.entries()) {
    const isLast = index === parts.length - 1;
    const isWithinPhrase = index > 0 && !isLast && value.trim() === '';
    if (added || removed || isWithinPhrase) {
      if (!added) old += value;
      if (!removed) now += value;
    } else {
      runs.push(...replaced(old, now), { text: abridged(value, index === 0, isLast) });
      [old, now] = ['', ''];
    }
  }
  // An address or a date is one word, and reads best whole.
  return /\s/.test(from + to) || from === to
    ? [...runs, ...replaced(old, now)]
    : replaced(from, to);
}

function replaced(from: string, to: string): Run[] {
  const runs: Run[] = [
    { mark: 'del', text: from },
    { mark: 'ins', text: to },
  ];
  return runs.filter(({ text }) => text !== '');
}

function abridged(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= 3 * CONTEXT) return text;
  const start = isFirst && !isLast ? '' : text.slice(0, text.lastIndexOf(' ', CONTEXT) + 1);
  const space = isLast ? -1 : text.indexOf(' ', text.length - CONTEXT);
  return `${start}…${space < 0 ? '' : text.slice(space)}`;
}
