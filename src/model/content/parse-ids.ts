const SEPARATORS = /[,;\t\r\n\u2028\u2029]/;
const INVISIBLES = /\p{Format}/gu;
const QUOTES = /^["'“”‘’]+|["'“”‘’]+$/g;

/** The ids in pasted text, each once and in order. A spreadsheet's tabs and quotes do no harm. */
export function parseIds(text: string): string[] {
  const ids = text
    .replace(INVISIBLES, '')
    .split(SEPARATORS)
    .map((entry) => entry.trim().replace(QUOTES, '').trim());
  return [...new Set(ids)].filter((id) => id !== '');
}
