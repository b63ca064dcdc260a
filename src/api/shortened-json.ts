// A closing page may send only 64 KiB, and has no time for the browser's compression, which is
// asynchronous. Its edits hold each text twice or more, before and after, so leaving out repeats is enough.

export const SHORTENED_JSON = 'application/vnd.acetate.shortened-json';

/** JSON never holds this character unescaped. Two of them enclose `start,length` of an earlier passage. */
const MARK = '\u0001';
const BLOCK = 64;
const MAX_COPIES = 64;

/** Replaces each long passage that has come before with where it came. */
export function shorten(json: string): string {
  const starts = new Map<string, number>();
  let short = '';
  let copied = 0;
  for (let at = 0; at + BLOCK <= json.length; at++) {
    const block = json.slice(at, at + BLOCK);
    const start = starts.get(block);
    // Half of a surrogate pair would not survive the trip, so no cut falls inside one.
    if (start === undefined || start + BLOCK > at || isInsidePair(json, at)) {
      if (start === undefined && at % BLOCK === 0) starts.set(block, at);
      continue;
    }
    let length = BLOCK;
    while (start + length < at && json[start + length] === json[at + length]) length++;
    if (isInsidePair(json, at + length)) length--;
    short += `${json.slice(copied, at)}${MARK}${start},${length}${MARK}`;
    copied = at + length;
    at = copied - 1;
  }
  return short + json.slice(copied);
}

const isInsidePair = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** The inverse of `shorten`. Undefined if the text is not well formed, or would pass `maxLength`. */
export function restore(short: string, maxLength: number): string | undefined {
  const parts = short.split(MARK);
  let json = '';
  let work = 0;
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0) {
      json += part;
      continue;
    }
    const [, start, length] = /^(\d+),(\d+)$/.exec(part)?.map(Number) ?? [];
    if (start === undefined || length === undefined || start + length > json.length)
      return undefined;
    // Each slice may copy all that has been restored so far.
    work += json.length;
    if (json.length + length > maxLength || work > maxLength * MAX_COPIES) return undefined;
    json += json.slice(start, start + length);
  }
  return json;
}
