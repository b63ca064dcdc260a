// Merging what has no ids to go by: words, and the items of plain arrays.
import { diffArrays } from 'diff/lib/diff/array.js';
import { isEqual, isObject, type Json, type JsonObject } from '../json.ts';

/** Scripts that put no spaces between words merge by the character. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
/** `rgb(0, 0, 9)` is one word, or two changes to it would make a colour that nobody chose. */
const CALL = String.raw`[a-z-]+\((?:[^()]|\([^()]*\)){0,200}\)[^\s${UNSPACED}]*`;
const WORD_OR_SPACE = new RegExp(
  String.raw`\s+|[${UNSPACED}]\p{M}*|${CALL}|[^\s${UNSPACED}]+`,
  'gu',
);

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

/** What to keep of words that both sides have changed. Without it, they are not merged. */
export type Keep = 'mine' | 'both';

/** What merging needs to know of words, whether they are strings or nodes of rich text. */
interface Words<Word> {
  textOf(word: Word): string;
  space: Word;
}

/** A side's hunks, with those that only a space separates joined: a rewritten phrase is one change. */
function findPhrases<Word>(base: Word[], side: Word[], { textOf }: Words<Word>): Hunk<Word>[] {
  const phrases: Hunk<Word>[] = [];
  for (const hunk of findHunks(base, side)) {
    const last = phrases.at(-1);
    const between = last && hunk.start - last.end === 1 ? base[last.end] : undefined;
    if (last && between !== undefined && /^ +$/.test(textOf(between)))
      Object.assign(last, { end: hunk.end, items: [...last.items, between, ...hunk.items] });
    else phrases.push(hunk);
  }
  return phrases;
}

/** The stretches of the base that have changed. Hunks that overlap, or fill one gap, are in one. */
function findStretches<Word>(hunks: Hunk<Word>[]) {
  const stretches: { start: number; end: number; hunks: Hunk<Word>[] }[] = [];
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = stretches.at(-1);
    if (last && (hunk.start < last.end || hunk.end === last.start)) {
      last.end = Math.max(last.end, hunk.end);
      last.hunks.push(hunk);
    } else {
      stretches.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
    }
  }
  return stretches;
}

function mergeWords<Word>(sides: [Word[], Word[], Word[]], words: Words<Word>, keep?: Keep) {
  const [base, mine, theirs] = sides;
  const [own, other] = [findPhrases(base, mine, words), findPhrases(base, theirs, words)];
  const textOf = (list: Word[]) => list.map(words.textOf).join('');

  function choose(first: Word[], second: Word[]): Word[] | undefined {
    if (keep !== 'both') return keep && first;
    const needsSpace = /\S$/.test(textOf(second)) && /^\S/.test(textOf(first));
    return [...second, ...(needsSpace ? [words.space] : []), ...first];
  }

  const merged: Word[][] = [];
  let position = 0;
  for (const { start, end, hunks } of findStretches([...own, ...other])) {
    const versionOf = (side: Hunk<Word>[]) =>
      hunks
        .filter((hunk) => side.includes(hunk))
        .reduceRight<Word[] | undefined>(
          (version = base.slice(start, end), hunk) =>
            version.toSpliced(hunk.start - start, hunk.end - hunk.start, ...hunk.items),
          undefined,
        );
    const [first, second] = [versionOf(own), versionOf(other)];
    const version =
      first && second && !isEqual(first, second) ? choose(first, second) : (first ?? second);
    if (!version) return undefined;
    merged.push(base.slice(position, start), version);
    position = end;
  }

  const result = [...merged, base.slice(position)].flat();
  return hasOnlyWordsOf(textOf(result), [textOf(mine), textOf(theirs)])
    ? result
    : choose(mine, theirs);
}

/** Two edits that meet can take the space from between two words, and so make one that nobody typed. */
function hasOnlyWordsOf(merged: string, sides: string[]): boolean {
  const typed = new Set(sides.flatMap(splitWords));
  return splitWords(merged).every((word) => typed.has(word) || word.trim() === '');
}

/** Merges by words. Undefined if both sides changed the same ones. */
export function mergeText(base: string, mine: string, theirs: string, keep?: Keep) {
  const words = { textOf: (word: string) => word, space: ' ' };
  return mergeWords([splitWords(base), splitWords(mine), splitWords(theirs)], words, keep)?.join(
    '',
  );
}

type TextNode = JsonObject & { text: string };

export const isTextNode = (node: Json | undefined): node is TextNode =>
  isObject(node) && node.type === 'text' && typeof node.text === 'string';

/** `mergeText` for the content of a block of rich text. Each word keeps its marks. */
export function mergeInline(
  base: Json[],
  mine: Json[],
  theirs: Json[],
  keep?: Keep,
): Json[] | undefined {
  const toWords = (nodes: Json[]) =>
    nodes.flatMap((node): Json[] =>
      isTextNode(node) ? splitWords(node.text).map((text) => ({ ...node, text })) : [node],
    );
  const inline: Words<Json> = {
    textOf: (node) => (isTextNode(node) ? node.text : '\n'),
    space: { type: 'text', text: ' ' },
  };
  const words = mergeWords([toWords(base), toWords(mine), toWords(theirs)], inline, keep);
  if (!words) return undefined;

  const joined: Json[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (isTextNode(word) && isTextNode(last) && isEqual(word.marks, last.marks))
      joined[joined.length - 1] = { ...last, text: last.text + word.text };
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

/** The names of rich text's nodes are no words, and nor is markup, or all short paragraphs would be alike. */
function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return splitWords(value).filter((word) => word.trim() !== '');
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'type' || key === 'mathml' ? [] : wordsIn(inner),
  );
}
