import { directionOfText, isEqual, type RichMark, type RichNode } from '../../../model/index.ts';
import { type FlatItem, nestItems } from './lists.ts';

/** The block that words go into, as far as the tags around them say. */
export interface LineKind {
  /** Of a heading. */
  level?: number;
  dir?: string;
}

/** Gathers blocks in their order, from words and blocks that HTML lets stand side by side. */
export class Flow {
  #blocks: RichNode[] = [];
  #items: FlatItem[] = [];
  #line: RichNode[] = [];
  #kind: LineKind = {};

  /** Unless `keepsSpaces`, white space collapses as it does in a browser. */
  addText(source: string, marks: RichMark[], kind: LineKind, keepsSpaces = false) {
    const last = this.#line.at(-1);
    const isAfterSpace = !last || last.type === 'hardBreak' || last.text?.endsWith(' ');
    let text = keepsSpaces ? source : source.replace(/[ \t\r\n\f]+/g, ' ');
    if (!keepsSpaces && isAfterSpace) text = text.replace(/^ /, '');
    if (text === '') return;
    if (last?.text && isEqual(last.marks ?? [], marks)) last.text += text;
    else this.addInline({ type: 'text', text, ...(marks.length > 0 && { marks }) }, kind);
  }

  addInline(node: RichNode, kind: LineKind) {
    if (this.#line.length === 0) this.#kind = kind;
    this.#line.push(node);
  }

  addBlock(block: RichNode) {
    this.endLine();
    this.#endItems();
    this.#blocks.push(block);
  }

  addItem(item: FlatItem) {
    this.endLine();
    this.#items.push(item);
  }

  /** The block that a caption or a next line of code may belong to. */
  lastBlock(): RichNode | undefined {
    this.endLine();
    return this.#items.length > 0 ? undefined : this.#blocks.at(-1);
  }

  /** A line with nothing to read is only spacing, and goes. */
  endLine() {
    const content = this.#line;
    this.#line = [];
    const isBlank = (node?: RichNode) => node?.type === 'hardBreak' || node?.text?.trim() === '';
    while (isBlank(content.at(-1))) content.pop();
    while (content[0]?.type === 'hardBreak') content.shift();
    const last = content.at(-1);
    if (!last) return;
    if (last.text) last.text = last.text.trimEnd();

    const { level, dir } = this.#kind;
    // Google Docs marks every paragraph `ltr`, which says nothing unless its letters run the other way.
    const hasDir =
      dir === 'rtl' ||
      (dir === 'ltr' && directionOfText(content.map(({ text }) => text).join('')) === 'rtl');
    const attrs = { ...(level && { level }), ...(hasDir && { dir }) };
    this.addBlock({
      type: level ? 'heading' : 'paragraph',
      ...((level || hasDir) && { attrs }),
      content,
    });
  }

  end(): RichNode[] {
    this.endLine();
    this.#endItems();
    return this.#blocks;
  }

  #endItems() {
    nestItems(this.#items.splice(0), this.#blocks);
  }
}
