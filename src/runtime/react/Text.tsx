import { type ElementType, type HTMLAttributes, useContext } from 'react';
import { isRichText, own } from '../../model/index.ts';
import { TextContext } from './contexts.ts';
import { RichTextView } from './RichTextView.tsx';

interface TextProps extends HTMLAttributes<HTMLElement> {
  /** The text field's key. */
  name: string;
  as?: ElementType;
  'data-node-id'?: string;
}

/**
 * Draws one of the current node's texts, plain or rich, marked for click-to-edit. An empty text draws
 * nothing, unless its element is the node's own.
 */
export function Text({ name, as: Element = 'span', ...attributes }: TextProps) {
  const value = own(useContext(TextContext), name);
  const plain = typeof value === 'object' ? '' : String(value ?? '');
  const content = isRichText(value) ? <RichTextView doc={value.doc} /> : plain;
  if (content === '' && !attributes['data-node-id']) return null;
  return (
    <Element {...attributes} data-text-key={name}>
      {content}
    </Element>
  );
}
