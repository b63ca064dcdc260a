// MathML as plain objects, for the code that makes what is stored. It needs no browser.
import { DOMParser, type Element } from '@xmldom/xmldom';
import { ALLOWED_ATTRIBUTES, ALLOWED_ELEMENT, MAX_DEPTH } from './draw-math.ts';

export interface MathTree {
  tag: string;
  attributes: Record<string, string>;
  children: MathTree[];
  /** Of a token, such as `mi`, and of an annotation. */
  text: string;
}

/** Its message is for the person who wrote the expression. */
export class MathMistake extends Error {}

const HOLDS_TEXT = ['mi', 'mn', 'mo', 'ms', 'mtext', 'annotation'];

export const element = (
  tag: string,
  children: MathTree[] | string = [],
  attributes: Record<string, string> = {},
): MathTree =>
  typeof children === 'string'
    ? { tag, attributes, children: [], text: children }
    : { tag, attributes, children, text: '' };

/** Reads a `<math>` element, with any prefix and any of HTML's named entities. */
export function parseMathml(markup: string): MathTree {
  let root: Element | null;
  try {
    // The prefix may have been declared on an element that did not come along.
    const bare = markup.replace(/<(\/?)\w+:(?=\w)/g, '<$1').replace(/\s\w+:\w+="[^"]*"/g, '');
    const parser = new DOMParser({
      onError(level, message) {
        if (level !== 'warning') throw new Error(message);
      },
    });
    root = parser.parseFromString(bare.trim(), 'application/xhtml+xml').documentElement;
  } catch {
    throw new MathMistake('This MathML is damaged.');
  }
  if (root?.tagName !== 'math') throw new MathMistake('This is not an expression.');
  return toTree(root, 0);
}

function toTree(source: Element, depth: number): MathTree {
  // Rewriting adds a few levels.
  if (depth > MAX_DEPTH / 2) throw new MathMistake('This expression is nested too deeply.');
  const attributes = Object.fromEntries([...source.attributes].map((one) => [one.name, one.value]));
  const inner = [...source.childNodes].filter((node) => node.nodeType === 1) as Element[];
  const text = (source.textContent ?? '').replace(/[ \t\r\n]+/g, ' ');
  if (source.tagName === 'annotation')
    return element('annotation', source.textContent ?? '', attributes);
  if (!HOLDS_TEXT.includes(source.tagName))
    return element(
      source.tagName,
      inner.map((child) => toTree(child, depth + 1)),
      attributes,
    );
  // Temml, for one, puts whole expressions inside a token.
  if (inner.some(({ tagName }) => ALLOWED_ELEMENT.test(tagName))) {
    const parts = [...source.childNodes].map((node) =>
      node.nodeType === 1
        ? toTree(node as Element, depth + 1)
        : element(source.tagName, node.textContent ?? ''),
    );
    return element('mrow', parts, attributes);
  }
  // A browser drops the plain spaces at the ends of a token.
  const kept =
    source.tagName === 'mtext' ? text.replace(/^ | $/g, '\u00a0') : text.replace(/^ | $/g, '');
  return element(source.tagName, kept, attributes);
}

/** Writes only what `drawMath` lets through, and refuses an element that it would not. */
export function writeMathml({ tag, attributes, children, text }: MathTree): string {
  if (!ALLOWED_ELEMENT.test(tag) || tag === 'math')
    throw new MathMistake(`Browsers cannot draw a part of this (${tag}).`);
  const written = Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${value}"`)
    .filter((pair) => pair.match(ALLOWED_ATTRIBUTES)?.[0] === pair);
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<${tag}${written.join('')}>${escaped}${children.map(writeMathml).join('')}</${tag}>`;
}
