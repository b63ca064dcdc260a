import { plainTextOf, type Step } from '../../../model/index.ts';

/** The words that a step writes, to tell it from others of the same label. */
export function wordsSetBy({ edits }: Step): string {
  return edits
    .map((edit) => (edit.op === 'set' ? plainTextOf(edit.to) : ''))
    .filter(Boolean)
    .join(', ');
}
