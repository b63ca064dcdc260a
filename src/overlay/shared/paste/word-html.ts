// What is peculiar to the HTML that Word and Word Online put on the clipboard.
import { find, hasClass, type Tag, textIn } from './markup.ts';
import type { Style } from './styles.ts';
import { parseStyle } from './styles.ts';

/** A paragraph's place in a list, with its marker as it is written. */
export interface WrittenMarker {
  level: number;
  text: string;
  format?: string;
}

const CONDITION =
  /<!(?:--)?\[if !(\w+)\](?:--)?>|<!(?:--)?\[endif\](?:--)?>|<!--\[if [^!][\s\S]*?<!\[endif\]-->/g;

/**
 * Word writes some things twice, under conditions that only it reads. This keeps an equation and not its
 * picture, and puts a tag around a list's marker.
 */
export function settleConditions(html: string): string {
  const open: string[] = [];
  let [settled, at, hasEquation] = ['', 0, false];
  const isSkipping = () => open.includes('skipped');

  for (const { 0: whole, 1: condition, index } of html.matchAll(CONDITION)) {
    if (!isSkipping()) settled += html.slice(at, index);
    at = index + whole.length;
    if (condition) {
      open.push(condition === 'msEquation' && hasEquation ? 'skipped' : condition);
      if (condition === 'supportLists') settled += '<word-marker>';
      hasEquation = false;
    } else if (whole.startsWith('<!--[if ')) {
      const equation = /^<!--\[if gte msEquation \d+\]>([\s\S]*)<!\[endif\]-->$/.exec(whole)?.[1];
      hasEquation = equation !== undefined;
      settled += equation ?? '';
    } else if (open.pop() === 'supportLists') settled += '</word-marker>';
  }
  return settled + html.slice(at);
}

export const isMarker = ({ name, attributes }: Tag) =>
  name === 'word-marker' || /mso-list:\s*ignore/i.test(attributes.style ?? '');

/** Gives the function that finds a paragraph's marker. A .docx has it in `data-marker`. */
export function readWordLists(sheet: [string, string][]) {
  const formats = new Map(
    sheet
      .filter(([selector]) => selector.startsWith('@list'))
      .map(([selector, body]) => [selector, parseStyle(body)['mso-level-number-format']]),
  );

  return (tag: Tag, style: Style): WrittenMarker | undefined => {
    const { 'data-marker': text, 'data-level': depth, 'data-format': format } = tag.attributes;
    if (text !== undefined) return { level: Number(depth) || 1, text, format };
    const [, list, level] = /^(l\d+)\s+level(\d+)/.exec(style['mso-list'] ?? '') ?? [];
    const marker = level && tag.name !== 'li' && find(tag, isMarker);
    if (!marker) return undefined;
    // A bullet in a symbol font may be any character, even a letter.
    const isSign = /^\P{N}$/u.test(textIn(marker).trim());
    const given = formats.get(`@list ${list}:level${level}`);
    return {
      level: Number(level),
      text: textIn(marker),
      format: given === 'image' || (isSign && !given) ? 'bullet' : given,
    };
  };
}

export const isComment = (tag: Tag, style: Style) =>
  style['mso-element'] === 'comment-list' || hasClass(tag, /^(MsoCommentReference|msocomanchor)$/);

/** A plain `<del>` is words that are struck out for the reader to see. */
export const isTrackedDeletion = (tag: Tag) =>
  hasClass(tag, /^(msoDel|TrackChangeTextDeletionMarker)$/) ||
  (tag.name === 'del' && /^mailto:/.test(tag.attributes.cite ?? ''));

export function headingLevelOf(tag: Tag): number | undefined {
  const { role, 'aria-level': level } = tag.attributes;
  if (role === 'heading') return Math.min(Math.max(Math.trunc(Number(level)) || 2, 1), 6);
  if (/^h[1-6]$/.test(tag.name)) return Number(tag.name[1]);
  if (tag.name !== 'p') return undefined;
  if (hasClass(tag, /^MsoTitle/)) return 1;
  const styled = hasClass(tag, /^Paragraph$/)
    ? find(tag, ({ attributes }) => 'data-ccp-parastyle' in attributes)
    : undefined;
  const style = /^(?:title|heading ([1-6]))$/i.exec(styled?.attributes['data-ccp-parastyle'] ?? '');
  return style ? Number(style[1] ?? 1) : undefined;
}
