export const MAX_LABEL_LENGTH = 120;

const segmenter = new Intl.Segmenter();

/** What is stored for a typed label: trimmed, and cut between characters as a person counts them. */
export function toNodeLabel(text: string): string | undefined {
  const characters = Array.from(segmenter.segment(text.trim()), ({ segment }) => segment);
  return characters.slice(0, MAX_LABEL_LENGTH).join('').trimEnd() || undefined;
}
