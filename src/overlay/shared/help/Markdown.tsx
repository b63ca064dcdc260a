import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { isSafeUrl } from '../../../model/index.ts';
import './markdown.css';

const DOCS_PREFIX = /^\/docs(?=\/)/;
/** A panel's own title is a level 2 heading. */
const HEADING_OFFSET = 2;
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&nbsp;': '\u00a0', '&amp;': '&' };

interface MarkdownProps {
  text: string;
  /** Follows a link to another help page, given its path after `/docs`. */
  onOpenPage(path: string): void;
}

/** Draws Markdown as elements. HTML in it stays text, and an image becomes a link to itself. */
export function Markdown({ text, onOpenPage }: MarkdownProps) {
  // As separate arguments, children need no keys.
  const drawAll = (tokens: Token[]) =>
    createElement(Fragment, null, ...(tokens as MarkedToken[]).map(draw));

  function drawLink(href: string, words: ReactNode) {
    if (DOCS_PREFIX.test(href)) {
      return (
        <button type="button" onClick={() => onOpenPage(href.replace(DOCS_PREFIX, ''))}>
          {words}
        </button>
      );
    }
    if (!isSafeUrl(href)) return words;
    return (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {words}
      </a>
    );
  }

  function drawRow(cells: Tokens.TableCell[]) {
    const drawn = cells.map((cell) =>
      createElement(cell.header ? 'th' : 'td', null, drawAll(cell.tokens)),
    );
    return createElement('tr', null, ...drawn);
  }

  function draw(token: MarkedToken): ReactNode {
    switch (token.type) {
      case 'heading': {
        const level = Math.min(token.depth + HEADING_OFFSET, 6);
        return createElement(`h${level}`, null, drawAll(token.tokens));
      }
      case 'paragraph':
        return <p>{drawAll(token.tokens)}</p>;
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return createElement(token.type, null, drawAll(token.tokens));
      case 'list':
        if (!token.ordered) return <ul>{drawAll(token.items)}</ul>;
        return <ol start={Number(token.start)}>{drawAll(token.items)}</ol>;
      case 'list_item':
        return <li>{drawAll(token.tokens)}</li>;
      case 'table':
        return (
          <table>
            <thead>{drawRow(token.header)}</thead>
            {createElement('tbody', null, ...token.rows.map(drawRow))}
          </table>
        );
      case 'code':
        return <pre>{token.text}</pre>;
      case 'codespan':
        return <code>{token.text}</code>;
      case 'link':
        return drawLink(token.href, drawAll(token.tokens));
      case 'image':
        return drawLink(token.href, token.text || token.href);
      case 'br':
      case 'hr':
        return createElement(token.type);
      case 'text':
        return token.tokens ? drawAll(token.tokens) : decodeEntities(token.text);
      case 'escape':
        return token.text;
      case 'space':
      case 'def':
        return null;
      default:
        return token.raw;
    }
  }

  return <div className="markdown">{drawAll(Lexer.lex(text.replace(/^\ufeff/, '')))}</div>;
}

function decodeEntities(text: string): string {
  return text.replace(/&\w+;/g, (entity) => ENTITIES[entity as keyof typeof ENTITIES] ?? entity);
}
