// Turns hits into the edits that replace them.
import { diffWordsWithSpace } from 'diff';
import { indexNodes } from '../components/tree.ts';
import type { Asset } from '../content/asset.ts';
import { asJson } from '../content/fields.ts';
import type { SetEdit } from '../edits/edit.ts';
import { EditRefused } from '../edits/refusal.ts';
import { isEqual, type Json, type JsonObject } from '../json/json.ts';
import { stepInto } from '../json/json-pointer.ts';
import { readPath } from '../json/paths.ts';
import { isSafeUrl, UNSAFE_URL } from '../pages/urls.ts';
import { mathFromLatex } from '../rich-text/maths/from-latex.ts';
import type { RichNode } from '../rich-text/rich-text.ts';
import type { Hit } from './hits.ts';
import type { Span } from './match-text.ts';
import { inlineTextOf, type Passage } from './passages.ts';
import { possibleReference, type Reference } from './references.ts';

type Splice = Span & { text: string };

export interface Replacement {
  text: string;
  /** The id of the page that has a slug, for each of `linksLeftBy`. */
  pageWithSlug?(slug: string): string | undefined;
}

/**
 * One edit for each value that changes. `hits` are in their passages' order. Throws `EditRefused` where
 * maths would get a mistake, or a link would lead to no page.
 */
export function replaceHits(asset: Asset, hits: Hit[], replacement: Replacement): SetEdit[] {
  const nodes = indexNodes(asset.tree);
  const edits = new Map<string, SetEdit>();

  // From the end, since a block comes before its links and maths, and may lose children.
  for (const [passage, spans] of byPassage(hits).reverse()) {
    const { node, path, within } = passage;
    const field = path.slice(0, 2);
    const from = readPath(node === undefined ? asJson(asset) : nodes.get(node)?.node, field);
    const key = JSON.stringify([node, field]);
    const to = structuredClone(from);
    const edit = edits.get(key) ?? { op: 'set', asset: asset.id, node, path: field, from, to };
    edits.set(key, edit);
    rewrite(edit, ['to', ...path.slice(2), ...within], passage, spans, replacement);
  }
  return [...edits.values()].filter(({ from, to }) => !isEqual(from, to)).reverse();
}

/** What the links among these hits will name, once they are replaced with `text`. */
export function linksLeftBy(hits: Hit[], text: string): Reference[] {
  return byPassage(hits.filter(({ passage }) => passage.kind === 'address')).flatMap(
    ([passage, spans]) =>
      possibleReference({ ...passage, text: textAfter(passage, spans, text) }) ?? [],
  );
}

function byPassage(hits: Hit[]): [Passage, Hit[]][] {
  const groups = new Map<Passage, Hit[]>();
  for (const hit of hits) groups.set(hit.passage, [...(groups.get(hit.passage) ?? []), hit]);
  return [...groups];
}

const textAfter = (passage: Passage, hits: Hit[], text: string) =>
  hits.reduceRight(
    (whole, { start, end }) => whole.slice(0, start) + text + whole.slice(end),
    passage.text,
  );

/** Changes what stands at `way` in `root`, which is a string or a block of rich text. */
function rewrite(
  root: object,
  way: string[],
  passage: Passage,
  hits: Hit[],
  replacement: Replacement,
) {
  const at = (depth?: number) => way.slice(0, depth).reduce(stepInto, root) as JsonObject;
  if (typeof at() === 'object') {
    const splices = hits.flatMap((hit) => splicesByWord(passage.text, hit, replacement.text));
    return spliceBlock(at() as RichNode, splices);
  }

  const text = textAfter(passage, hits, replacement.text);
  const isAddress = hits.some(({ kind }) => kind === 'address') && isSafeUrl(passage.text);
  if (isAddress && !/\s/.test(passage.text) && !isSafeUrl(text))
    throw new EditRefused('invalid', `"${text}" cannot be used. ${UNSAFE_URL}`);
  Object.defineProperty(at(-1), way.at(-1) as string, { value: text });
  if (passage.kind === 'maths') at(-1).mathml = typesetAgain(text, at(-2).type);
  if (passage.kind === 'address' && at(-1).page) {
    const named = possibleReference({ ...passage, text });
    at(-1).page = (named?.maybeSlug ? replacement.pageWithSlug?.(named.name) : named?.name) ?? null;
  }
}

function typesetAgain(latex: string, type: Json | undefined): string {
  const { attrs, mistake } = mathFromLatex(latex, { display: type === 'mathBlock' });
  if (attrs.mathml) return attrs.mathml;
  throw new EditRefused(
    'invalid',
    `The maths "${latex}" could not be drawn. ${mistake ?? ''}`.trim(),
  );
}

/** Only the words that differ are replaced, so that the others keep their marks. */
function splicesByWord(text: string, { start, end }: Span, replacement: string): Splice[] {
  const splices: Splice[] = [];
  let place = start;
  for (const { value, added, removed } of diffWordsWithSpace(text.slice(start, end), replacement)) {
    const last = splices.at(-1);
    if (removed) splices.push({ start: place, end: place + value.length, text: '' });
    else if (added && last?.end === place) last.text += value;
    else if (added) splices.push({ start: place, end: place, text: value });
    if (!added) place += value.length;
  }
  // An insertion joins the letter before it, unless that is outside the hit.
  return splices.map((splice) => {
    if (splice.start < splice.end) return splice;
    return splice.start > start
      ? { ...splice, start: splice.start - 1, text: text[splice.start - 1] + splice.text }
      : { ...splice, end: splice.end + 1, text: splice.text + text[splice.end] };
  });
}

/** New words take the marks of the first letter that they replace. */
function spliceBlock(block: RichNode, splices: Splice[]) {
  const content: RichNode[] = [];
  let offset = 0;
  for (const child of block.content ?? []) {
    const start = offset;
    offset += inlineTextOf(child).length;
    if (typeof child?.text !== 'string') {
      content.push(child);
      continue;
    }
    const text = splices
      .filter((splice) => splice.start < offset && start < splice.end)
      .reduceRight(
        (run, splice) =>
          run.slice(0, Math.max(splice.start - start, 0)) +
          (splice.start >= start ? splice.text : '') +
          run.slice(splice.end - start),
        child.text,
      );
    const last = content.at(-1);
    // The editor would join two runs with the same marks, and then not know the text as its own.
    if (typeof last?.text === 'string' && isEqual(last.marks, child.marks)) last.text += text;
    else if (text !== '') content.push({ ...child, text });
  }
  block.content = content.length > 0 ? content : undefined;
}
