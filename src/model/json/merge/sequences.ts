// Merging what has no ids to go by: words, and the items of plain arrays.
import { diffArrays } from 'diff';
import { isEqual, isObject, type Json, type JsonObject } from '../json.ts';

/** Scripts that put no spaces between words merge by the character. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD_OR_SPACE = new RegExp(String.raw`\s+|[${UNSPACED}]\p{M}*|[^\s${UNSPACED}]+`, 'gu');

const splitWords = (text: string): string[] => text.match(WORD_OR_SPACE) ?? [];

/** The base's items from `start` up to `end` have become `items`. */
interface Hunk<Item> {
  start: number;
  end: number;
  items: Item[];
}

function findHunks<Item>(base: Item[], side: Item[], comparator = isEqual): Hunk<Item>[] {
  const hunks: Hunk<Item>[] = [];
  let position = 0;
  for (const { added, removed, value, count } of diffArrays(base, side, { comparator })) {
    const start = position;
    if (!added) position += count;
    if (!added && !removed) continue;
    const last = hunks.at(-1);
    const hunk = last?.end === start ? last : { start, end: start, items: [] };
    if (hunk !== last) hunks.push(hunk);
    hunk.end = position;
    if (added) hunk.items = hunk.items.concat(value);
  }
  return hunks;
}

/** Both sides' hunks made to the base. Undefined if two differ about the same words or the same gap. */
function mergeTokens<Token>(base: Token[], mine: Token[], theirs: Token[]): Token[] | undefined {
  const hunks = [...findHunks(base, mine), ...findHunks(base, theirs)].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
  const parts: Token[][] = [];
  let last: Hunk<Token> | undefined;
  for (const hunk of hunks) {
    if (isEqual(hunk, last)) continue;
    if (last && (hunk.start < last.end || hunk.end === last.start)) return undefined;
    parts.push(base.slice(last?.end, hunk.start), hunk.items);
    last = hunk;
  }
  return [...parts, base.slice(last?.end)].flat();
}

/** Two edits that meet can take the space from between two words, and so make one that nobody typed. */
function hasOnlyWordsOf(merged: string, sides: string[]): boolean {
  const typed = new Set(sides.flatMap(splitWords));
  return splitWords(merged).every((word) => typed.has(word) || word.trim() === '');
}

/** Merges by words. Undefined if both sides changed the same ones. */
export function mergeText(base: string, mine: string, theirs: string): string | undefined {
  const merged = mergeTokens(splitWords(base), splitWords(mine), splitWords(theirs))?.join('');
  return merged !== undefined && hasOnlyWordsOf(merged, [mine, theirs]) ? merged : undefined;
}

type TextNode = JsonObject & { text: string };

export const isTextNode = (node: Json | undefined): node is TextNode =>
  isObject(node) && node.type === 'text' && typeof node.text === 'string';

/** `mergeText` for the content of a block of rich text. Each word keeps its marks. */
export function mergeInline(base: Json[], mine: Json[], theirs: Json[]): Json[] | undefined {
  const toWords = (nodes: Json[]) =>
    nodes.flatMap((node): Json[] =>
      isTextNode(node) ? splitWords(node.text).map((text) => ({ ...node, text })) : [node],
    );
  const textOf = (nodes: Json[]) =>
    nodes.map((node) => (isTextNode(node) ? node.text : ' ')).join('');

  const words = mergeTokens(toWords(base), toWords(mine), toWords(theirs));
  if (!words || !hasOnlyWordsOf(textOf(words), [textOf(mine), textOf(theirs)])) return undefined;

  const joined: Json[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (isTextNode(word) && isTextNode(last) && isEqual(word.marks, last.marks))
      last.text += word.text;
    else joined.push(word);
  }
  return joined;
}

/** What one side has made of an array. */
export interface Alignment {
  /** What each of the base's items has become. Undefined for one that was removed. */
  kept: (Json | undefined)[];
  /** What was put before each of the base's items, and last what was put at the end. */
  added: Json[][];
}

/** Items that were replaced one for one count as edited, and otherwise those that are much alike. */
export function align(base: Json[], side: Json[]): Alignment {
  const kept: Alignment['kept'] = [...base];
  const added: Alignment['added'] = [...base, null].map(() => []);

  for (const { start, end, items } of findHunks(base, side)) {
    const replaced = base.slice(start, end);
    const unpaired = replaced.length === items.length ? [] : findHunks(replaced, items, isAlike);
    let next = 0;
    for (let index = 0; index <= replaced.length; index++) {
      const hunk = unpaired.find((each) => each.start <= index && index <= each.end);
      if (hunk?.start === index) {
        added[start + index] = hunk.items;
        next += hunk.items.length;
      }
      if (index < replaced.length)
        kept[start + index] = hunk && index < hunk.end ? undefined : items[next++];
    }
  }
  return { kept, added };
}

/** Whether more than half of the shorter one's words are in the other too. */
function isAlike(a: unknown, b: unknown): boolean {
  const [first, second] = [new Set(wordsIn(a)), new Set(wordsIn(b))];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared * 2 > Math.min(first.size, second.size);
}

/** The names of rich text's nodes are no words, or all short paragraphs would be alike. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return splitWords(value).filter((word) => word.trim() !== '');
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'type' ? [] : wordsIn(inner)));
}
