import { createElement, Fragment, type ReactNode } from 'react';
import { isSafeUrl, own, type RichMark, type RichNode } from '../../model/index.ts';

const NODE_TAGS = {
  paragraph: 'p',
  blockquote: 'blockquote',
  bulletList: 'ul',
  listItem: 'li',
  tableRow: 'tr',
};

const MARK_TAGS = {
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strike: 's',
  code: 'code',
  subscript: 'sub',
  superscript: 'sup',
};

const NUMBERINGS = ['1', 'a', 'A', 'i', 'I'] as const;
const ALIGNMENTS = ['left', 'center', 'right'] as const;

/** Draws a ProseMirror document as elements, never as raw HTML. Of the unknown, the words remain. */
export function RichTextView({ doc }: { doc: RichNode }): ReactNode {
  return drawNode(doc);
}

function drawNode(node: RichNode): ReactNode {
  const { type, attrs = {}, content = [], marks = [] } = node;
  const children = createElement(Fragment, null, ...content.map(drawNode));
  const count = (key: string) => Math.trunc(Number(attrs[key])) || undefined;

  switch (type) {
    case 'text':
      return marks.reduceRight<ReactNode>(drawMark, node.text);
    case 'heading':
      return createElement(`h${Math.min(Math.max(count('level') ?? 2, 1), 6)}`, null, children);
    case 'orderedList':
      return (
        <ol
          start={attrs.start === 0 ? 0 : count('start')}
          type={NUMBERINGS.find((known) => known === attrs.type)}
        >
          {children}
        </ol>
      );
    case 'codeBlock':
      return (
        <pre>
          <code>{children}</code>
        </pre>
      );
    case 'table':
      return (
        <table>
          <tbody>{children}</tbody>
        </table>
      );
    case 'tableHeader':
    case 'tableCell': {
      const textAlign = ALIGNMENTS.find((known) => known === attrs.align);
      const cell = {
        colSpan: count('colspan'),
        rowSpan: count('rowspan'),
        style: textAlign && { textAlign },
      };
      return createElement(type === 'tableCell' ? 'td' : 'th', cell, children);
    }
    case 'hardBreak':
      return <br />;
    case 'horizontalRule':
      return <hr />;
    default:
      return createElement(own(NODE_TAGS, type) ?? Fragment, null, children);
  }
}

function drawMark(inner: ReactNode, { type, attrs }: RichMark): ReactNode {
  const href = attrs?.href;
  if (type === 'link' && typeof href === 'string' && isSafeUrl(href))
    return (
      <a href={href} title={typeof attrs?.title === 'string' ? attrs.title : undefined}>
        {inner}
      </a>
    );
  return createElement(own(MARK_TAGS, type) ?? Fragment, null, inner);
}
