import type { RichNode } from '../../../model/index.ts';

/** Blocks for a short text, which holds only words, maths and line breaks. */
export function asOneBlock(blocks: RichNode[]): RichNode {
  const content: RichNode[] = [];
  function add({ type, text, attrs, content: inside = [] }: RichNode) {
    if (text) content.push({ type, text });
    else if (type === 'math') content.push({ type, attrs });
    else {
      if (content.length > 0 && content.at(-1)?.type !== 'hardBreak')
        content.push({ type: 'hardBreak' });
      if (type === 'mathBlock') content.push({ type: 'math', attrs });
      for (const child of inside) add(child);
    }
  }
  for (const block of blocks) add(block);
  return { type: 'paragraph', content };
}
