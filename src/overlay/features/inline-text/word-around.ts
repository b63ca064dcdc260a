/** The start and end of the word at an offset, or of the one that ends there. */
export function wordAround(text: string, offset: number): [number, number] | undefined {
  const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text);
  const word = words.containing(Math.min(offset, text.length - 1));
  const meant = word?.isWordLike ? word : word && words.containing(Math.max(word.index - 1, 0));
  return meant && [meant.index, meant.index + meant.segment.length];
}
