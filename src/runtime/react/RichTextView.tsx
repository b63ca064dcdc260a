import { createElement, Fragment, memo, type ReactNode, useContext } from 'react';
import {
  type Direction,
  directionOfBlock,
  isSafeUrl,
  type JsonObject,
  own,
  type RichMark,
  type RichNode,
  textOf,
} from '../../model/index.ts';
import { drawMath } from '../../model/rich-text/maths/draw-math.ts';
import { partsOf } from '../../model/rich-text/rich-text.ts';
import { MATHS_PATH } from '../page-store.ts';
import { DirectionContext, MediaContext } from './contexts.ts';
import { Picture, useMedia } from './media.tsx';

const NODE_TAGS = {
  paragraph: 'p',
  blockquote: 'blockquote',
  bulletList: 'ul',
  listItem: 'li',
  tableRow: 'tr',
};

/** The other blocks, which take more than a tag to draw. */
const BLOCKS = [
  'heading',
  'orderedList',
  'codeBlock',
  'table',
  'tableHeader',
  'tableCell',
  'picture',
];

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
  return <Drawn node={doc} around={useContext(DirectionContext)} />;
}

/** A keystroke makes only its own block anew, and the others are passed over. */
const Drawn = memo(drawNode);

function drawNode({ node, around }: { node: RichNode; around: Direction }): ReactNode {
  const { type, attrs, content, marks, text } = partsOf(node);
  const tag = own(NODE_TAGS, type);
  const runs = tag || BLOCKS.includes(type) ? directionOfBlock(node) : around;
  const dir = runs === around ? undefined : runs;
  const children = createElement(
    Fragment,
    null,
    ...content.map((child) => createElement(Drawn, { node: child, around: runs })),
  );
  const count = (key: string) => Math.trunc(Number(textOf(attrs[key]))) || undefined;

  switch (type) {
    case 'text':
      return marks.reduceRight<ReactNode>(drawMark, text);
    case 'math':
    case 'mathBlock':
      return marks.reduceRight<ReactNode>(drawMark, <Expression type={type} attrs={attrs} />);
    case 'heading':
      return createElement(`h${Math.min(Math.max(count('level') ?? 2, 1), 6)}`, { dir }, children);
    case 'orderedList':
      return (
        <ol
          dir={dir}
          start={attrs.start === 0 ? 0 : count('start')}
          type={NUMBERINGS.find((known) => known === attrs.type)}
        >
          {children}
        </ol>
      );
    case 'codeBlock':
      return (
        <pre dir={dir}>
          <code>{children}</code>
        </pre>
      );
    case 'table':
      return (
        <table dir={dir}>
          <tbody>{children}</tbody>
        </table>
      );
    case 'tableHeader':
    case 'tableCell': {
      const textAlign = ALIGNMENTS.find((known) => known === attrs.align);
      const cell = {
        dir,
        colSpan: count('colspan'),
        rowSpan: count('rowspan'),
        style: textAlign && { textAlign },
      };
      return createElement(type === 'tableCell' ? 'td' : 'th', cell, children);
    }
    case 'picture':
      return (
        <Figure use={attrs}>
          {content.length > 0 && <figcaption dir={dir}>{children}</figcaption>}
        </Figure>
      );
    case 'hardBreak':
      return <br />;
    case 'horizontalRule':
      return <hr />;
    default:
      return tag ? createElement(tag, { dir }, children) : children;
  }
}

/** React 19 moves the link to the head, once, and has the page wait for it. */
function Expression(node: RichNode) {
  const { mathsUrl = MATHS_PATH } = useContext(MediaContext);
  const drawn = drawMath<ReactNode>(node, (tag, attributes, children) =>
    createElement(tag, attributes, ...children),
  );
  return (
    <>
      <link rel="stylesheet" href={mathsUrl} precedence="acetate" />
      {node.type === 'mathBlock' && typeof drawn === 'string' ? <p>{drawn}</p> : drawn}
    </>
  );
}

/** A caption goes with its picture, if pupils do not get that. */
function Figure({ use, children }: { use: JsonObject; children: ReactNode }) {
  return (
    useMedia(use) && (
      <figure>
        <Picture src={use} />
        {children}
      </figure>
    )
  );
}

function drawMark(inner: ReactNode, { type, attrs }: RichMark): ReactNode {
  const href = attrs?.href;
  if (type === 'link' && typeof href === 'string' && isSafeUrl(href))
    return <Link {...{ href, attrs }}>{inner}</Link>;
  return createElement(own(MARK_TAGS, textOf(type)) ?? Fragment, null, inner);
}

/** A link that names one of the app's pages holds Acetate's path, which may not be the host's address. */
function Link(props: { href: string; attrs?: JsonObject; children: ReactNode }) {
  const { href, attrs: { page, title } = {}, children } = props;
  const { routes } = useContext(MediaContext);
  return (
    <a
      href={page && routes ? routes.toAddress(href) : href}
      title={typeof title === 'string' ? title : undefined}
    >
      {children}
    </a>
  );
}
