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

/** What a `math` or `mathBlock` node holds. `mathml` is blank while the LaTeX has a mistake. */
export type MathAttrs = { latex: string; mathml: string };

/** The two are one value, which is never bound or merged by parts. */
export const isMathAttrs = (value: object): value is MathAttrs =>
  'latex' in value && 'mathml' in value;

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

/** An expression in one line, such as "3/4", or else its LaTeX. */
const mathInWords = ({ latex, mathml }: MathAttrs) =>
  /alttext="([^"]+)/.exec(textOf(mathml))?.[1] ?? textOf(latex);

export function wordsIn(node: RichNode, readMath = mathInWords): string {
  if (typeof node.text === 'string') return node.text;
  if (isObject(node.attrs) && isMathAttrs(node.attrs)) return readMath(node.attrs);
  if (node.type === 'hardBreak') return '\n';
  const children = Array.isArray(node.content) ? node.content.filter(isObject) : [];
  const inline = children.some((child) => child.type === 'text' || child.type === 'math');
  return children.map((child) => wordsIn(child, readMath)).join(inline ? '' : '\n');
}

/** The first words that a node itself holds, to tell it from its siblings. */
export function summaryOf({ text = {} }: { text?: JsonObject }): string {
  const words = Object.values(text)
    .map(plainTextOf)
    .find((each) => each.trim() !== '');
  return (words ?? '').trim().split('\n', 1)[0] ?? '';
}
