// The end of a paste on the page and of an import: blocks become the host's own components.
import { nodeForRole } from '../../../model/components/roles.ts';
import { propertiesOf } from '../../../model/components/schemas/resolve.ts';
import { MAX_VALUE_LENGTH } from '../../../model/components/value-limit.ts';
import {
  type Arrangement,
  type Assets,
  addNodes,
  type Catalogue,
  definitionOf,
  type NodeSketch,
  type Place,
  type RichNode,
  type RichText,
  textOf,
} from '../../../model/index.ts';
import { wordsIn } from '../../../model/rich-text/rich-text.ts';
import { Unreadable } from './markup.ts';

/** A node, with the title that it gets if it becomes a section. */
export interface Part {
  node: NodeSketch;
  title: string;
}

/** As JSON. Far below the limit of a value, so that a text stays quick to edit and has room to grow. */
const TEXT_LENGTH = 100_000;
/** Past this many, headings and pictures stay in the texts, so that a page's list stays of use. */
export const MAX_PARTS = 200;
const TITLE_LENGTH = 60;

const lengthOf = (node: RichNode) => JSON.stringify(node).length;

/**
 * A heading or a picture becomes the component that has its role, if that can hold all of it. The
 * rest goes into rich texts. Throws `Unreadable` if the host has no component for those.
 */
export function toComponents(catalogue: Catalogue | undefined, source: RichNode[]): Part[] {
  const blocks = source.flatMap(inPieces);
  const own = blocks.map((block) => headingFor(catalogue, block) ?? pictureFor(catalogue, block));
  const isCrowded = own.filter(Boolean).length * 2 > MAX_PARTS;
  const parts: Part[] = [];
  let text: RichNode[] = [];
  let length = 0;

  function endText() {
    if (text.length === 0) return;
    const doc = { type: 'doc', content: text };
    const node = nodeForRole(catalogue, 'rich-text', { format: 'proseMirror', doc });
    if (!node)
      throw new Unreadable(
        'This app has no component for rich text. Its developer can give one the role "rich-text".',
      );
    parts.push({ node, title: titleOf(text, 'Text') });
    [text, length] = [[], 0];
  }

  for (const [index, block] of blocks.entries()) {
    const node = isCrowded ? undefined : own[index];
    const size = lengthOf(block);
    const isGoodPlace = block.type === 'heading' && length > TEXT_LENGTH / 10;
    if (node || isGoodPlace || length + size > TEXT_LENGTH) endText();
    if (node) parts.push({ node, title: titleOf([block], 'Picture') });
    else {
      text.push(block);
      length += size;
    }
  }
  endText();
  return parts;
}

export function putParts(
  assets: Assets,
  catalogue: Catalogue | undefined,
  place: Place,
  parts: Part[],
): Arrangement {
  const nodes = parts.map(({ node }) => node);
  const { edits, lands } = addNodes(assets, catalogue, place, nodes);
  const titles = parts.map(({ title }) => title);
  const titled = edits.map((edit) =>
    edit.op === 'create'
      ? { ...edit, section: { ...edit.section, title: titles.shift() ?? edit.section.title } }
      : edit,
  );
  return { edits: titled, lands };
}

function titleOf([first]: RichNode[], fallback: string): string {
  const words = first ? wordsIn(first) || textOf(first.attrs?.alt) : '';
  const letters = [...words.replace(/\s+/g, ' ').trim()];
  if (letters.length < 2) return fallback;
  return letters.slice(0, TITLE_LENGTH).join('') + (letters.length > TITLE_LENGTH ? '…' : '');
}

/** A block's words, if they are all that it holds. */
function plainWordsOf({ content = [], attrs }: RichNode, ignored?: string): string | undefined {
  const isPlain = ({ type, marks = [] }: RichNode) =>
    type === 'text' && marks.every((mark) => mark.type === ignored);
  return content.every(isPlain) && !attrs?.dir
    ? content.map(({ text }) => text).join('')
    : undefined;
}

/** A block as a short text with maths is stored, if it holds no more than that can. */
function wordsAndMathsOf({ content = [], attrs }: RichNode): RichText | undefined {
  const fits = content.every(({ type, marks }) => type === 'math' || (type === 'text' && !marks));
  return fits && !attrs?.dir ? { format: 'proseMirror', doc: { type: 'doc', content } } : undefined;
}

function headingFor(catalogue: Catalogue | undefined, block: RichNode): NodeSketch | undefined {
  const words = block.type === 'heading' && (plainWordsOf(block, 'bold') ?? wordsAndMathsOf(block));
  const node = words ? nodeForRole(catalogue, 'heading', words) : undefined;
  if (!node) return undefined;
  const { settings = {}, text = {} } = definitionOf(catalogue, node) ?? {};
  if (typeof words !== 'string' && !Object.values(text)[0]?.maths) return undefined;
  const schema = new Map(propertiesOf(settings, settings)).get('level');
  const given = Number(block.attrs?.level);
  if (!schema) return undefined;

  const { enum: choices, type, minimum = 1, maximum = 6 } = schema;
  const isInRange = given >= Number(minimum) && given <= Number(maximum);
  const level = Array.isArray(choices)
    ? choices.find((choice) => textOf(choice).replace(/^h/i, '') === String(given))
    : isInRange && (type === 'integer' || type === 'number') && given;
  return level ? { ...node, settings: { ...node.settings, level } } : undefined;
}

function pictureFor(catalogue: Catalogue | undefined, block: RichNode): NodeSketch | undefined {
  const caption = block.type === 'picture' ? plainWordsOf(block) : undefined;
  if (caption === undefined) return undefined;
  const node = nodeForRole(catalogue, 'picture', textOf(block.attrs?.src));
  if (!node) return undefined;
  const fields = definitionOf(catalogue, node)?.text ?? {};
  const texts = Object.entries({ alt: textOf(block.attrs?.alt), caption }).filter(([, is]) => is);
  if (texts.some(([key]) => !(key in fields))) return undefined;
  return texts.length > 0 ? { ...node, text: Object.fromEntries(texts) } : node;
}

/** A list, table or paragraph that no text could hold, as several. */
function inPieces(block: RichNode): RichNode[] {
  const { content = [], attrs, type } = block;
  if (lengthOf(block) < MAX_VALUE_LENGTH / 2) return [block];
  if (content.length < 2 || type === 'picture') {
    if (lengthOf(block) < MAX_VALUE_LENGTH - 100) return [block];
    throw new Unreadable('One paragraph or table row is too long for a page. Break it up.');
  }
  const half = content.length >> 1;
  const goesOn = type === 'orderedList' && {
    attrs: { ...attrs, start: Number(attrs?.start) + half },
  };
  return [
    { ...block, content: content.slice(0, half) },
    { ...block, ...goesOn, content: content.slice(half) },
  ].flatMap(inPieces);
}
