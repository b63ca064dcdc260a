/** A text, as the pieces that it is put together from: spans of an earlier text, and new words. */
export type TextDelta = ([start: number, end: number] | string)[];

/** `text`, changed by each delta in turn. */
export function applyDeltas(text: string, deltas: readonly TextDelta[]): string {
  const applyTo = (base: string, delta: TextDelta) =>
    delta.map((piece) => (typeof piece === 'string' ? piece : base.slice(...piece))).join('');
  return deltas.reduce(applyTo, text);
}

/** FNV-1a of the UTF-16 units, as a signed 32-bit number. It shows a mix-up, and stops no forgery. */
export function checksumOf(text: string): number {
  let sum = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum;
}
