import type { RichNode } from '../../../model/index.ts';

export interface Cell {
  isHeader: boolean;
  colspan?: string;
  rowspan?: string;
  align?: string;
  content: RichNode[];
}

const MAX_SPAN = 100;

const spanOf = (given: string | undefined, most: number) =>
  Math.min(Math.max(Math.trunc(Number(given)) || 1, 1), most);

/** A table whose rows are all as wide, since the editor would otherwise mend it at the first key. */
export function tableOf(rows: Cell[][]): RichNode {
  const widths = rows.map(() => 0);
  const lines = rows.map((cells, y) =>
    cells.map(({ isHeader, align = '', content, ...spans }): RichNode => {
      const colspan = spanOf(spans.colspan, MAX_SPAN);
      const rowspan = spanOf(spans.rowspan, rows.length - y);
      for (let below = y; below < y + rowspan; below++)
        widths[below] = (widths[below] ?? 0) + colspan;
      return {
        type: isHeader ? 'tableHeader' : 'tableCell',
        attrs: { colspan, rowspan, ...(['center', 'right'].includes(align) && { align }) },
        content: content.length > 0 ? content : [{ type: 'paragraph' }],
      };
    }),
  );
  const width = widths.reduce((most, each) => Math.max(most, each), 0);
  const blank = (): RichNode => ({ type: 'tableCell', content: [{ type: 'paragraph' }] });
  const content = lines.map((cells, y) => ({
    type: 'tableRow',
    content: [...cells, ...Array.from({ length: width - (widths[y] ?? 0) }, blank)],
  }));
  return { type: 'table', content };
}
