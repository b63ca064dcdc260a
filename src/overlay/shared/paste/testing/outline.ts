import { writeNumber } from '../lists.ts';

const WRAPS = {
  bold: '**',
  italic: '_',
  strike: '~',
  underline: '__',
  code: '`',
  subscript: '↓',
  superscript: '↑',
};

const wordsOf = ({ content = [] }) =>
  content
    .map(({ type, text = '\n', marks = [], attrs }) =>
      type === 'math'
        ? `$${attrs.latex}$`
        : marks.reduce(
            (inner, mark) =>
              mark.type === 'link'
                ? `[${inner}](${mark.attrs.href})`
                : WRAPS[mark.type] + inner + WRAPS[mark.type],
            text,
          ),
    )
    .join('');

/** Blocks as a reader would see them, a line for each, with the markers that lists would draw. */
export function outline(blocks): string[] {
  return blocks.flatMap((block) => {
    const { type, attrs = {}, content = [] } = block;
    if (type.endsWith('List'))
      return content.flatMap((item, index) => {
        const marker =
          type === 'bulletList' ? '•' : `${writeNumber(attrs.type ?? '1', attrs.start + index)}.`;
        return outline(item.content).map((line, at) => (at ? `  ${line}` : `${marker} ${line}`));
      });
    if (type === 'table') {
      const cellOf = (cell) =>
        (cell.type === 'tableHeader' ? '!' : '') +
        outline(cell.content).join(' / ') +
        '>'.repeat((cell.attrs?.colspan ?? 1) - 1) +
        'v'.repeat((cell.attrs?.rowspan ?? 1) - 1);
      return content.map((row) => `| ${row.content.map(cellOf).join(' | ')}`);
    }
    if (type === 'blockquote') return outline(content).map((line) => `> ${line}`);
    if (type === 'mathBlock') return `$$${attrs.latex}$$`;
    if (type === 'picture') return `![${attrs.alt ?? ''}]${wordsOf(block)}`;
    if (type === 'horizontalRule') return '---';
    const start = { heading: `${'#'.repeat(attrs.level ?? 0)} `, codeBlock: '```' }[type] ?? '';
    return `${attrs.dir ? `(${attrs.dir}) ` : ''}${start}${wordsOf(block)}`;
  });
}

export const messagesOf = ({ notes }) => notes.list().map(({ message }) => message);
