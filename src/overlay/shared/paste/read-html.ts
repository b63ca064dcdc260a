// The middle of every paste and import: anybody's HTML becomes the blocks of rich text. What it
// means is kept, how it looks is not, and all that is left out is noted.
import type { RichNode } from '../../../model/index.ts';
import {
  drawsMaths,
  type Expression,
  expressionsOf,
  splitAtTex,
  withoutDoubles,
} from './find-maths.ts';
import { Flow, type LineKind } from './flow.ts';
import { type Marker, numberingOf, readMarker, withPrefix } from './lists.ts';
import { type Emphasis, emphasisIn, marksOf } from './marks.ts';
import {
  type Child,
  childOf,
  find,
  findAll,
  hasClass,
  isTag,
  parseMarkup,
  type Tag,
  tag as tagOf,
  tagsIn,
  textIn,
} from './markup.ts';
import { Notes } from './notes.ts';
import { isHidden, readStyles, rulesIn, type Style, type StyleOf } from './styles.ts';
import { fromSymbolFont, isSymbolFont } from './symbols.ts';
import { type Cell, tableOf } from './tables.ts';
import {
  headingLevelOf,
  isComment,
  isMarker,
  isTrackedDeletion,
  readWordLists,
  settleConditions,
} from './word-html.ts';

/** Blocks whose maths and pictures are yet to be settled, which takes a download and uploads. */
export interface Reading {
  blocks: RichNode[];
  notes: Notes;
  /** Each node is among the blocks, and still blank. */
  maths: { node: RichNode; expression: Expression }[];
  pictures: { node: RichNode; address: string }[];
  /** The address of every `<img>`, in order, whether it was kept or not. */
  addresses: string[];
  title?: string;
}

/** What a tag inherits from those around it. */
interface Context extends LineKind {
  emphasis: Emphasis;
  font?: string;
  keepsSpaces?: boolean;
  /** In a heading or a caption, which no block may cut in two. */
  isOneLine?: boolean;
  /** How many lists, quotes and tables it is in. */
  depth: number;
}

/** Deeper ones are flattened, since a save may nest only so far. */
const MAX_DEPTH = 12;
const BLOCK =
  /^(address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|fig(caption|ure)|footer|form|h[1-6]|header|hr|legend|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;
const UNSEEN = /^(title|style|script|template|noscript|meta|link|colgroup|xml|rp|o:smarttagtype)$/;
/** PostgreSQL cannot store a NUL or half a pair, and the others are never meant. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\ufeff]/gu;
const PLAIN_COLOUR = /^(black|windowtext|inherit|#0+|rgb\(0, ?0, ?0\))$/;

export function readHtml(html: string, notes = new Notes()): Reading {
  return readTags(parseMarkup(settleConditions(html)), notes);
}

export function readTags(root: Tag, notes: Notes): Reading {
  const reader = new Reader(root, notes);
  const blocks = reader.blocksIn(root, { emphasis: {}, depth: 0 });
  const addresses = findAll(root, 'img').map(({ attributes }) => attributes.src ?? '');
  // A file may leave its `<head>` out.
  const named =
    find(find(root, 'head'), 'title') ?? childOf(childOf(root, 'html') ?? root, 'title');
  const title = printable(textIn(named)).trim() || undefined;
  return { blocks, notes, maths: reader.maths, pictures: reader.pictures, addresses, title };
}

const printable = (text: string) => text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '');

class Reader {
  readonly maths: Reading['maths'] = [];
  readonly pictures: Reading['pictures'] = [];
  readonly #notes: Notes;
  readonly #styleOf: StyleOf;
  readonly #markerOf: ReturnType<typeof readWordLists>;
  /** Whether a script of the page would draw the LaTeX in its text. */
  readonly #hasTex: boolean;
  readonly #around: Tag[] = [];

  constructor(root: Tag, notes: Notes) {
    const sheet = rulesIn(root);
    this.#notes = notes;
    this.#styleOf = readStyles(sheet);
    this.#markerOf = readWordLists(sheet);
    this.#hasTex = findAll(root, 'script').some(({ attributes }) =>
      /mathjax|katex/i.test(attributes.src ?? ''),
    );
  }

  blocksIn(parent: Tag, context: Context): RichNode[] {
    const flow = new Flow();
    this.#readAll(parent.children, context, flow);
    return flow.end();
  }

  #readAll(children: Child[], context: Context, flow: Flow) {
    for (const child of withoutDoubles(children)) {
      if (!isTag(child)) this.#readText(child, context, flow);
      else this.#enter(child, context, (inner, style) => this.#read(child, style, inner, flow));
    }
  }

  /** Calls `read` with what the tag passes on, unless it is not for pupils. */
  #enter(tag: Tag, outer: Context, read: (context: Context, style: Style) => void) {
    const style = this.#styleOf(tag, this.#around);
    if (this.#isLeftOut(tag, style)) return;
    const font = (style['font-family'] ?? tag.attributes.face)?.split(',')[0]?.replace(/["']/g, '');
    const spaces = style['white-space-collapse'] ?? style['white-space'];
    const dir = (tag.attributes.dir ?? style.direction)?.toLowerCase();
    const level = headingLevelOf(tag);
    const isBlock = BLOCK.test(tag.name) || tag.name === 'body' || tag.name === 'html';
    if (!PLAIN_COLOUR.test(style.color ?? 'black') || tag.name === 'mark') this.#notes.add('looks');

    const context: Context = {
      ...outer,
      emphasis: emphasisIn(tag, style, outer.emphasis, this.#notes),
      ...(font && { font: isSymbolFont(font.trim()) ? font.trim() : undefined }),
      ...(spaces && { keepsSpaces: /^(pre|break-spaces)/.test(spaces) }),
      ...(dir && isBlock && { dir }),
      ...(level && { level, isOneLine: true }),
    };
    this.#around.push(tag);
    read(context, style);
    this.#around.pop();
  }

  #isLeftOut(tag: Tag, style: Style): boolean {
    const { name, attributes } = tag;
    if (name === 'script') return !expressionsOf(tag);
    const isFurniture =
      UNSEEN.test(name) ||
      isMarker(tag) ||
      hasClass(tag, /^(EOP|Apple-interchange-newline|footnote-back|mw-editsection)$/) ||
      attributes['aria-roledescription'] === 'checkbox' ||
      attributes.id === 'footnote-label' ||
      (/^#(foot|end)note-ref-/.test(attributes.href ?? '') && name === 'a');
    if (isFurniture) return true;

    if (isComment(tag, style)) {
      for (const _ of findAll(tag, (inner) => hasClass(inner, /^msocomtxt$/)))
        this.#notes.add('comment');
    } else if (isTrackedDeletion(tag)) this.#notes.add('tracked');
    else if (!isHidden(tag, style)) return false;
    else if (textIn(tag).trim() || name === 'img' || find(tag, 'img'))
      this.#notes.add('hidden', textIn(tag));
    return true;
  }

  #readText(source: string, context: Context, flow: Flow) {
    const { font, keepsSpaces, emphasis } = context;
    const written = printable(source);
    const text = font ? fromSymbolFont(font, written) : written;
    if (text !== written) this.#notes.add('symbol');

    for (const part of this.#hasTex && !emphasis.code ? splitAtTex(text) : [text]) {
      if (typeof part !== 'string') {
        this.#addMaths(part, context, flow);
        continue;
      }
      const binding = /\{\{[^{}]+\}\}/.exec(part);
      if (binding) this.#notes.add('binding', binding[0]);
      (keepsSpaces ? part.split('\n') : [part]).forEach((line, index) => {
        if (index > 0) flow.addInline({ type: 'hardBreak' }, context);
        flow.addText(line, marksOf(emphasis), context, keepsSpaces);
      });
    }
  }

  #read(tag: Tag, style: Style, context: Context, flow: Flow) {
    const expressions = expressionsOf(tag);
    if (expressions) {
      for (const expression of expressions) this.#addMaths(expression, context, flow);
    } else if (BLOCK.test(tag.name) || tag.attributes.role === 'heading') {
      flow.endLine();
      this.#readBlock(tag, style, context, flow);
      flow.endLine();
    } else this.#readInline(tag, context, flow);
  }

  #readInline(tag: Tag, context: Context, flow: Flow) {
    const { name, attributes, children } = tag;
    const write = (...parts: Child[]) => this.#readAll(parts, context, flow);
    if (drawsMaths(tag)) this.#notes.add('lostMaths', textIn(tag));
    if (hasClass(tag, /^msoIns$/)) this.#notes.add('tracked');

    switch (name) {
      case 'br':
        return flow.addInline({ type: 'hardBreak' }, context);
      case 'img':
        return this.#addPicture(tag, context, flow);
      case 'rt':
        return write('(', ...children, ')');
      case 'q':
        return write('“', ...children, '”');
      case 'svg':
      case 'canvas':
        if (attributes['aria-hidden'] === 'true') return;
        return this.#notes.add('drawing', attributes['aria-label'] ?? textIn(find(tag, 'title')));
      case 'iframe':
      case 'video':
      case 'audio':
      case 'embed':
      case 'object': {
        const href = attributes.src ?? attributes.data ?? find(tag, 'source')?.attributes.src ?? '';
        const isOnTheWeb = /^(https?:)?\/\//.test(href);
        this.#notes.add('embed', attributes.title ?? (href.startsWith('data:') ? '' : href));
        return isOnTheWeb && write(tagOf('p', [tagOf('a', [attributes.title || href], { href })]));
      }
      case 'input':
      case 'select':
      case 'textarea':
        if (attributes.type === 'hidden') return;
        if (attributes.type !== 'checkbox') return this.#notes.add('control', attributes.name);
        this.#notes.add('checkbox');
        return write('checked' in attributes ? '☑ ' : '☐ ');
      default: {
        // Browsers guard a copied space in this way.
        const isSpace = name === 'span' && children.length === 1 && children[0] === '\u00a0';
        return this.#readAll(isSpace && !attributes.style ? [' '] : children, context, flow);
      }
    }
  }

  #readBlock(tag: Tag, style: Style, context: Context, flow: Flow) {
    const { name, attributes } = tag;
    const deeper = { ...context, depth: context.depth + 1 };
    const mayNest = context.depth < MAX_DEPTH;
    const written = this.#markerOf(tag, style);
    if (name === 'details') this.#notes.add('folded', textIn(childOf(tag, 'summary')));
    if (/^(center|justify)$/.test(style['text-align'] ?? '')) this.#notes.add('looks');

    if (written) {
      const content = this.blocksIn(tag, deeper);
      const text = printable(written.text).trim();
      if (context.level && written.format !== 'bullet')
        for (const block of withPrefix(`${text} `, content)) flow.addBlock(block);
      else {
        const marker = readMarker(text, written.format, this.#notes);
        flow.addItem({ level: Math.min(written.level, MAX_DEPTH), marker, content });
      }
    } else if (name === 'hr') flow.addBlock({ type: 'horizontalRule' });
    else if (name === 'pre') this.#readCode(tag, context, flow);
    else if ((name === 'ul' || name === 'ol') && mayNest) this.#readList(tag, style, deeper, flow);
    else if (name === 'table' && mayNest) this.#readTable(tag, deeper, flow);
    else if (name === 'blockquote' && mayNest) {
      const content = this.blocksIn(tag, deeper);
      if (content.length > 0) flow.addBlock({ type: 'blockquote', content });
    } else if (attributes['data-picture']) {
      const { 'data-picture': src, 'data-alt': alt } = attributes;
      flow.addBlock({ type: 'picture', attrs: { src, ...(alt && { alt }) } });
      this.#readCaption(tag, context, flow);
    } else if (name === 'figcaption' || hasClass(tag, /^MsoCaption$/))
      this.#readCaption(tag, context, flow);
    else this.#readAll(tag.children, context, flow);
  }

  #readCaption(tag: Tag, context: Context, flow: Flow) {
    const picture = flow.lastBlock();
    const blocks = this.blocksIn(tag, { ...context, isOneLine: true });
    if (picture?.type === 'picture' && !picture.content && blocks[0]?.type === 'paragraph')
      picture.content = blocks.shift()?.content;
    for (const block of blocks) flow.addBlock(block);
  }

  #readCode(tag: Tag, context: Context, flow: Flow) {
    const linesIn = (parent: Tag): string =>
      parent.children
        .map((child) => {
          if (!isTag(child)) return child;
          let text = '';
          this.#enter(child, context, () => {
            text = linesIn(child) + (/^(br|div|p)$/.test(child.name) ? '\n' : '');
          });
          return text;
        })
        .join('');
    const text = printable(linesIn(tag)).replace(/^\n|\n$/g, '');
    const language = /\blanguage-(\S+)/.exec(childOf(tag, 'code')?.attributes.class ?? '')?.[1];
    if (text.trim() === '') return;
    const content = [{ type: 'text', text }];
    flow.addBlock({ type: 'codeBlock', ...(language && { attrs: { language } }), content });
  }

  /** Word Online has a list for each item, and Google Docs puts a list straight inside another. */
  #readList(list: Tag, style: Style, context: Context, outer: Flow, level = 1) {
    const isInPieces = tagsIn(list).some(({ attributes }) => 'data-aria-level' in attributes);
    const flow = isInPieces || level > 1 ? outer : new Flow();
    const step = 'reversed' in list.attributes ? -1 : 1;
    const whole = (text = '') => (/^\d{1,6}$/.test(text) ? Number(text) : undefined);
    let next = whole(list.attributes.start) ?? (step < 0 ? tagsIn(list).length : 1);

    for (const child of list.children) {
      if (!isTag(child)) {
        this.#readText(child, { ...context, keepsSpaces: false }, flow);
        continue;
      }
      this.#enter(child, context, (inner, own) => {
        const { name, attributes } = child;
        if ((name === 'ul' || name === 'ol') && inner.depth < MAX_DEPTH)
          return this.#readList(child, own, { ...inner, depth: inner.depth + 1 }, flow, level + 1);
        if (name !== 'li') return this.#read(child, own, inner, flow);

        const number = whole(attributes.value) ?? next;
        next = number + step;
        const kind =
          numberingOf(own['list-style-type'] ?? style['list-style-type'] ?? style['list-style']) ??
          numberingOf(list.attributes.type) ??
          '1';
        const marker: Marker = list.name === 'ol' ? { kind, number } : { kind: 'bullet' };
        let content = this.blocksIn(child, inner);
        if (attributes['aria-checked']) {
          this.#notes.add('checkbox');
          content = withPrefix(attributes['aria-checked'] === 'true' ? '☑ ' : '☐ ', content);
        }
        const given = Math.min(whole(attributes['data-aria-level']) ?? level, MAX_DEPTH);
        flow.addItem({ level: given, marker, content });
      });
    }
    if (flow !== outer) for (const block of flow.end()) outer.addBlock(block);
  }

  #readTable(table: Tag, context: Context, flow: Flow) {
    const rows: Cell[][] = [];
    const readPart = (parent: Tag, around: Context) => {
      for (const child of parent.children) {
        if (!isTag(child)) {
          this.#readText(child, { ...around, keepsSpaces: false }, flow);
          continue;
        }
        this.#enter(child, around, (inner, style) => {
          const { name, attributes } = child;
          if (name === 'tr' || (/^t[dh]$/.test(name) && rows.length === 0)) rows.push([]);
          if (/^(thead|tbody|tfoot|tr)$/.test(name)) readPart(child, inner);
          else if (name !== 'td' && name !== 'th') this.#read(child, style, inner, flow);
          else
            rows.at(-1)?.push({
              isHeader: name === 'th' || this.#around.at(-3)?.name === 'thead',
              colspan: attributes.colspan,
              rowspan: attributes.rowspan,
              align: style['text-align'] ?? attributes.align,
              content: this.blocksIn(child, inner),
            });
        });
      }
    };
    readPart(table, context);
    if (rows.some((cells) => cells.length > 0)) flow.addBlock(tableOf(rows));
  }

  #addMaths(expression: Expression, context: Context, flow: Flow) {
    const display = expression.display && !context.isOneLine;
    const node: RichNode = { type: display ? 'mathBlock' : 'math' };
    const source =
      'latex' in expression
        ? { latex: printable(expression.latex) }
        : { markup: printable(expression.markup) };
    this.maths.push({ node, expression: { ...source, display } });
    if (display) flow.addBlock(node);
    else flow.addInline(node, context);
  }

  #addPicture(tag: Tag, context: Context, flow: Flow) {
    const alt = printable(tag.attributes.alt ?? '')
      .replace(/\s+/g, ' ')
      .trim();
    // Many sites draw an emoji as a picture.
    if (/^\p{Extended_Pictographic}[^\p{L}\p{N}]*$/u.test(alt))
      return this.#readText(alt, context, flow);
    if (context.emphasis.link) this.#notes.add('pictureLink', alt);
    const node = { type: 'picture', attrs: { src: '', ...(alt && { alt }) } };
    this.pictures.push({ node, address: tag.attributes.src?.trim() ?? '' });
    flow.addBlock(node);
  }
}
