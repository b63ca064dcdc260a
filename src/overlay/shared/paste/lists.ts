// Word has no lists, only paragraphs that each know their depth and their marker. This nests them.
import type { RichNode } from '../../../model/index.ts';
import type { Notes } from './notes.ts';

/** As `<ol type>` names them. */
export type Numbering = '1' | 'a' | 'A' | 'i' | 'I';

export type Marker =
  | { kind: 'bullet' }
  | { kind: Numbering; number: number }
  /** One that no list can count, such as "2.1" or "Step 3:". */
  | { kind: 'typed'; text: string };

export interface FlatItem {
  level: number;
  marker: Marker;
  content: RichNode[];
}

const ROMAN = Object.entries({
  ...{ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50 },
  ...{ xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 },
});

/** The names of CSS, of Word's HTML and of a .docx. */
const NUMBERINGS: [Numbering, RegExp][] = [
  ['a', /^(lower-(alpha|latin)|alpha-lower|lowerLetter)$/],
  ['A', /^(upper-(alpha|latin)|alpha-upper|upperLetter)$/],
  ['i', /^(lower-roman|roman-lower|lowerRoman)$/],
  ['I', /^(upper-roman|roman-upper|upperRoman)$/],
  ['1', /^decimal$/],
];

export const numberingOf = (name = '') =>
  NUMBERINGS.find(([kind, names]) => kind === name || names.test(name))?.[0];

/** As Word writes it, for which the letter after z is aa, and then bb. */
export function writeNumber(kind: Numbering, number: number): string {
  if (kind === '1' || number < 1 || number > 3999) return String(number);
  let written = '';
  if (kind === 'a' || kind === 'A') {
    written = String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  } else {
    let rest = number;
    for (const [digits, value] of ROMAN) for (; rest >= value; rest -= value) written += digits;
  }
  return kind === 'A' || kind === 'I' ? written.toUpperCase() : written;
}

function readRoman(text: string): number | undefined {
  let [rest, number] = [text.toLowerCase(), 0];
  for (const [digits, value] of ROMAN)
    for (; rest.startsWith(digits); rest = rest.slice(digits.length)) number += value;
  return rest === '' ? number : undefined;
}

/** `format` is the source's name for the numbering, which tells the letter i from the numeral. */
export function readMarker(written: string, format: string | undefined, notes: Notes): Marker {
  const text = written.trim();
  const isSign = text === 'o' || !/[\p{L}\p{N}]/u.test(text);
  if (format === 'bullet' || (isSign && !numberingOf(format))) return { kind: 'bullet' };

  const count = /^\(?([1-9]\d{0,3}|0|[a-z]+|[A-Z]+)[.)]?$/.exec(text)?.[1] ?? '';
  const marker = readCount(count, numberingOf(format));
  if (!marker) notes.add('typedMarker', text);
  else if (text !== `${count}.`) notes.add('marker', text);
  return marker ?? { kind: 'typed', text };
}

function readCount(count: string, given: Numbering | undefined): Marker | undefined {
  if (count === '') return undefined;
  if (/^\d/.test(count)) return { kind: '1', number: Number(count) };
  const isUpper = count < 'a';
  const isRoman = given ? given.toLowerCase() === 'i' : /^[ivx]+$/i.test(count);
  const number = isRoman ? readRoman(count) : undefined;
  if (number) return { kind: isUpper ? 'I' : 'i', number };
  if (count.length > 1) return undefined;
  return { kind: isUpper ? 'A' : 'a', number: count.toLowerCase().charCodeAt(0) - 96 };
}

/** Adds items that follow each other to `blocks`, as lists within lists. */
export function nestItems(items: FlatItem[], blocks: RichNode[]) {
  const open: { level: number; marker: Marker; items: RichNode[] }[] = [];
  for (const { level, marker, content } of items) {
    const isOver = (list = open.at(-1)) =>
      list && (list.level > level || (list.level === level && !follows(list.marker, marker)));
    while (isOver()) open.pop();

    let list = open.at(-1);
    const holder = list?.items.at(-1)?.content ?? blocks;
    if (marker.kind === 'typed') {
      holder.push(...withPrefix(`${marker.text} `, content));
      continue;
    }
    if (list?.level !== level) {
      list = { level, marker, items: [] };
      holder.push(listOf(marker, list.items));
      open.push(list);
    }
    list.marker = marker;
    list.items.push({ type: 'listItem', content: startingWithParagraph(content) });
  }
}

const follows = (last: Marker, next: Marker) =>
  last.kind === next.kind &&
  (!('number' in last && 'number' in next) || next.number === last.number + 1);

function listOf(marker: Marker, content: RichNode[]): RichNode {
  if (!('number' in marker)) return { type: 'bulletList', content };
  const attrs = { start: marker.number, type: marker.kind === '1' ? null : marker.kind };
  return { type: 'orderedList', attrs, content };
}

const startingWithParagraph = (content: RichNode[]): RichNode[] =>
  content[0]?.type === 'paragraph' ? content : [{ type: 'paragraph' }, ...content];

export function withPrefix(text: string, blocks: RichNode[]): RichNode[] {
  const [first = { type: 'paragraph' }, ...rest] =
    blocks[0]?.type === 'heading' ? blocks : startingWithParagraph(blocks);
  const [run, ...runs] = first.content ?? [];
  const start =
    run?.text && !run.marks
      ? [{ ...run, text: text + run.text }]
      : [{ type: 'text', text }, ...(run ? [run] : [])];
  return [{ ...first, content: [...start, ...runs] }, ...rest];
}
