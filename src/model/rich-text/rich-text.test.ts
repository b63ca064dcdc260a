import { expect, test } from 'vitest';
import { plainTextOf } from './rich-text.ts';

const text = (words) => ({ type: 'text', text: words });
const paragraph = (...content) => ({ type: 'paragraph', content });

test('a block and a line break each start a line, and a change of marks does not', () => {
  const content = [
    paragraph(text('Roses '), text('are red'), { type: 'hardBreak' }, text('violets')),
    paragraph(text('are blue')),
  ];
  expect(plainTextOf({ format: 'proseMirror', doc: { type: 'doc', content } })).toBe(
    'Roses are red\nviolets\nare blue',
  );
});
