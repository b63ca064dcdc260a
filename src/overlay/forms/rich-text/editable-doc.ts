import { getSchema } from '@tiptap/core';
import { Fragment, type Node } from '@tiptap/pm/model';
import {
  isEqual,
  isRichText,
  type Json,
  type JsonObject,
  own,
  type RichMark,
  type RichNode,
} from '../../../model/index.ts';
import { shortContentOf } from '../maths/short-text.ts';
import { extensions } from './extensions.ts';

const schema = getSchema(extensions);
const NODE_KEYS = ['type', 'attrs', 'content', 'marks', 'text'];
const MARK_KEYS = ['type', 'attrs'];

/** What a keystroke leaves alone keeps its identity, so that it is not compared or drawn again. */
const storedNodes = new WeakMap<Node, JsonObject>();

/**
 * A stored value as a document for the editor, or undefined if editing would lose part of it. Tiptap
 * would say nothing: it empties a document with an unknown node, and drops unknown attributes.
 */
export function editableDoc(value: Json | undefined): RichNode | undefined {
  if (value === undefined || value === null || typeof value === 'string')
    return fromPlainText(value ?? '');
  if (!isRichText(value)) return undefined;
  if (isEqual({ content: [], ...value.doc }, { type: 'doc', content: [] }))
    return fromPlainText('');
  const short = shortContentOf(value);
  if (short)
    return editableDoc({
      ...value,
      doc: { ...value.doc, content: [{ type: 'paragraph', content: short }] },
    });

  try {
    schema.nodeFromJSON(value.doc).check();
    return value.doc.type === 'doc' && isKnownNode(value.doc) ? value.doc : undefined;
  } catch {
    return undefined;
  }
}

/** The editor's document as it is stored. It has a `dir`, an `alt` or a `page` only where one was chosen. */
export function toStoredDoc(node: Node): JsonObject {
  const known = storedNodes.get(node);
  if (known) return known;
  const shell = node.isText ? node : node.copy(Fragment.empty);
  const stored: JsonObject = JSON.parse(JSON.stringify(shell), (key, value) =>
    (['dir', 'alt', 'page'].includes(key) && value === null) ||
    (key === 'attrs' && isEqual(value, {}))
      ? undefined
      : value,
  );
  if (node.childCount > 0) stored.content = node.children.map(toStoredDoc);
  storedNodes.set(node, stored);
  return stored;
}

function fromPlainText(words: string): RichNode {
  const toParagraph = (text: string) => ({
    type: 'paragraph',
    content: text ? [{ type: 'text', text }] : [],
  });
  return { type: 'doc', content: words.split(/\r\n?|\n/).map(toParagraph) };
}

function isKnownNode(node: RichNode): boolean {
  const { type, content = [], marks = [], text } = node;
  return (
    hasOnlyKnownKeys(node, NODE_KEYS, own(schema.nodes, type)?.spec.attrs) &&
    (type === 'text' ? content.length === 0 : text === undefined) &&
    marks.every((mark) =>
      hasOnlyKnownKeys(mark, MARK_KEYS, own(schema.marks, mark.type)?.spec.attrs),
    ) &&
    content.every(isKnownNode)
  );
}

function hasOnlyKnownKeys(
  part: RichNode | RichMark,
  keys: string[],
  attributes: object = {},
): boolean {
  return (
    Object.keys(part).every((key) => keys.includes(key)) &&
    // Other editors write `textAlign: null` and the like for what is not set, which is no loss.
    Object.entries(part.attrs ?? {}).every(
      ([name, value]) => value === null || Object.hasOwn(attributes, name),
    )
  );
}
