import { isObject, type Json, type JsonObject, textOf } from '../json/json.ts';

export type RichMark = { type: string; attrs?: JsonObject };

/** A node of a ProseMirror document. */
export type RichNode = {
  type: string;
  attrs?: JsonObject;
  content?: RichNode[];
  marks?: RichMark[];
  text?: string;
};

/** What a rich text field stores. */
export type RichText = { format: 'proseMirror'; doc: RichNode };

export function isRichText(value: Json | undefined): value is RichText {
  return isObject(value) && value.format === 'proseMirror' && isObject(value.doc);
}

/** A stored node's parts. One that has the wrong shape counts as left out, since any JSON can be stored. */
export function partsOf({ type, attrs, content, marks, text }: RichNode) {
  const objectsIn = <Item>(list?: Item[]) => (Array.isArray(list) ? list.filter(isObject) : []);
  return {
    type: textOf(type),
    attrs: isObject(attrs) ? attrs : {},
    content: objectsIn(content),
    marks: objectsIn(marks),
    text: typeof text === 'object' ? '' : textOf(text),
  };
}

/** The words of a text field, plain or rich, with a line for each block. */
export function plainTextOf(value: Json | undefined): string {
  if (isRichText(value)) return wordsIn(value.doc);
  return typeof value === 'string' ? value : '';
}

function wordsIn(node: RichNode): string {
  if (typeof node.text === 'string') return node.text;
  if (node.type === 'hardBreak') return '\n';
  const children = Array.isArray(node.content) ? node.content.filter(isObject) : [];
  const inline = children.some((child) => child.type === 'text');
  return children.map(wordsIn).join(inline ? '' : '\n');
}

/** The first words that a node itself holds, to tell it from its siblings. */
export function summaryOf({ text = {} }: { text?: JsonObject }): string {
  const words = Object.values(text)
    .map(plainTextOf)
    .find((each) => each.trim() !== '');
  return (words ?? '').trim().split('\n', 1)[0] ?? '';
}
