const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

/** Whether every word of `search` is in one of the texts, whatever its case or accents. */
export function matchesSearch(search: string, ...texts: (string | undefined)[]): boolean {
  const haystack = fold(texts.join('\n'));
  return fold(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
