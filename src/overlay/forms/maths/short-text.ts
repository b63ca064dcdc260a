// A short text is a plain string until it holds maths. Then it is rich text whose document has no
// blocks, so that it is drawn inside the host's own heading or label.
import {
  isObject,
  isRichText,
  type Json,
  plainTextOf,
  type RichNode,
} from '../../../model/index.ts';
import type { ValueChange } from '../schema-form/types.ts';

const INLINE = ['text', 'math', 'hardBreak'];

/** A short text's words and expressions. Undefined for any other value, and for one with marks. */
export function shortContentOf(value: Json | undefined): RichNode[] | undefined {
  if (value === undefined || value === null) return [];
  if (typeof value === 'string')
    return value
      .split(/\r\n?|\n/)
      .flatMap((text, index) => [
        ...(index > 0 ? [{ type: 'hardBreak' }] : []),
        ...(text ? [{ type: 'text', text }] : []),
      ]);
  const content = isRichText(value) && value.doc.content;
  const isShort = (node: RichNode) => isObject(node) && INLINE.includes(node.type) && !node.marks;
  if (!Array.isArray(content) || !content.every(isShort)) return undefined;
  return content.some(({ type }) => type === 'math') ? content : undefined;
}

/** What the editor holds for a short text: one paragraph. */
export const shortDocOf = (value: Json | undefined): RichNode => ({
  type: 'doc',
  content: [{ type: 'paragraph', content: shortContentOf(value) }],
});

/** A change of the editor's paragraph, as it is stored. */
export const toShortChange = (change: ValueChange): ValueChange => ({
  ...change,
  from: toShortText(change.from),
  to: toShortText(change.to),
});

function toShortText(value: Json | undefined): Json | undefined {
  if (!isRichText(value) || shortContentOf(value)) return value;
  const content = value.doc.content?.[0]?.content ?? [];
  if (content.some(({ type }) => type === 'math'))
    return { ...value, doc: { type: 'doc', content } };
  return content.map((doc) => plainTextOf({ ...value, doc })).join('');
}
