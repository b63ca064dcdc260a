import { type ElementType, type HTMLAttributes, useContext } from 'react';
import { isRichText, own } from '../../model/index.ts';
import { PreviewingContext, TextContext } from './contexts.ts';
import { RichTextView } from './RichTextView.tsx';

interface TextProps extends HTMLAttributes<HTMLElement> {
  /** The text field's key. */
  name: string;
  as?: ElementType;
  'data-node-id'?: string;
}

/**
 * Draws one of the current node's texts, plain or rich, marked for click-to-edit. An empty text draws
 * nothing, unless its element is the node's own. For staff that keeps a line's height, to be clicked.
 */
export function Text({ name, as: Element = 'span', ...attributes }: TextProps) {
  const value = own(useContext(TextContext), name);
  const isPreviewing = useContext(PreviewingContext);
  const plain = typeof value === 'object' ? '' : String(value ?? '');
  const content = isRichText(value) ? <RichTextView doc={value.doc} /> : plain;
  if (content === '' && !attributes['data-node-id']) return null;
  const style =
    content === '' && isPreviewing ? { minHeight: '1lh', ...attributes.style } : attributes.style;
  return (
    <Element {...attributes} style={style} data-text-key={name}>
      {content}
    </Element>
  );
}
