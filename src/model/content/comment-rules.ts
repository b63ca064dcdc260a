import { countCharacters } from './record-rules.ts';

const MAX_NOTE_LENGTH = 5000;

/** Why a comment cannot be posted, if it cannot. */
export function findNoteFault(note: string): string | undefined {
  const length = countCharacters(note.trim(), MAX_NOTE_LENGTH + 1);
  if (length === 0) return 'A comment must not be empty.';
  return length > MAX_NOTE_LENGTH
    ? `A comment may have at most ${MAX_NOTE_LENGTH} characters.`
    : undefined;
}
