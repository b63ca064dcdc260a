// Settles what mammoth would get wrong, in a document's XML and before mammoth reads it. What mammoth
// cannot carry goes through it as a placeholder in the text, and is put back in its HTML.
import {
  type Child,
  childOf,
  find,
  findAll,
  isTag,
  type Tag,
  tag,
  tagsIn,
  textIn,
} from '../../../shared/paste/markup.ts';
import type { Notes } from '../../../shared/paste/notes.ts';
import { isEquation, mathmlFromOmml } from '../../../shared/paste/omml.ts';
import { fromSymbolFont, isSymbolFont } from '../../../shared/paste/symbols.ts';
import { createCounter } from './numbering.ts';
import {
  firstOf,
  isOn,
  readStyleChains,
  type StyleChains,
  settingOf,
  valueIn,
} from './properties.ts';

/** Unicode keeps these two for a program's own use. */
export const PLACEHOLDER = /\ufdd0(\d+)\ufdd1/g;

/** mammoth would drop these with all that they hold. */
const WRAPPERS = ['w:fldSimple', 'w:bdo', 'w:dir'];
const EMPHASIS = ['w:b', 'w:i', 'w:u', 'w:strike', 'w:vertAlign'];
const BLOCK_OF_STYLE: [RegExp, string][] = [
  [/^(intense )?quot(e|ations)$|^block text$/, 'blockquote'],
  [/^(source code|code|html preformatted|preformatted text)$/, 'pre'],
  [/^(image )?caption$/, 'figcaption'],
];

const wordsIn = (source: Tag) =>
  findAll(source, ({ name }) => name === 'w:t' || name === 'm:t')
    .map(textIn)
    .join('');

export class Preparer {
  /** What each placeholder stands for: an equation, or the tag that its paragraph is to be. */
  readonly held: Tag[] = [];
  readonly #chainOf: StyleChains;
  readonly #count: ReturnType<typeof createCounter>;
  readonly #notes: Notes;

  constructor(styles: Tag | undefined, numbering: Tag | undefined, notes: Notes) {
    this.#chainOf = readStyleChains(styles);
    this.#count = createCounter(numbering, this.#chainOf);
    this.#notes = notes;
  }

  /** `inherited` has the run properties of the paragraph's styles. */
  prepare(source: Tag, inherited: (Tag | undefined)[] = []): Tag {
    const children = source.children.flatMap((child) =>
      isTag(child) ? this.#settle(child, inherited) : child.replace(/[\ufdd0\ufdd1]/g, ''),
    );
    return { ...source, children };
  }

  #settle(source: Tag, inherited: (Tag | undefined)[]): Child | Child[] {
    const { name, attributes } = source;
    const inside = () => this.prepare(source, inherited);
    if (WRAPPERS.includes(name)) return inside().children;
    if (isEquation(source)) return this.#holdEquations(source, inherited);

    switch (name) {
      case 'w:p':
        return this.#settleParagraph(source);
      case 'w:r':
        return this.#settleRun(source, inherited);
      case 'w:del':
      case 'w:moveFrom':
        this.#notes.add('tracked');
        // An empty one marks its paragraph or its row as deleted, which mammoth knows.
        return source.children.length === 0 ? tag('w:del') : [];
      case 'w:ins':
      case 'w:moveTo':
        this.#notes.add('tracked');
        return inside().children;
      case 'w:tr':
        if (!childOf(childOf(source, 'w:trPr'), 'w:del')) break;
        this.#notes.add('tracked');
        return [];
      case 'w:tblHeader':
        return isOn(source) ? source : [];
      case 'w:commentReference':
        this.#notes.add('comment');
        return [];
      case 'w:footnoteReference':
      case 'w:endnoteReference':
        this.#notes.add('footnote');
        break;
      case 'mc:AlternateContent':
        return this.prepare(
          childOf(source, 'mc:Fallback') ?? childOf(source, 'mc:Choice') ?? source,
          inherited,
        ).children;
      case 'w:drawing': {
        if (find(source, 'pic:pic') && !find(source, 'w:txbxContent')) return source;
        const boxes = findAll(source, 'w:txbxContent');
        if (boxes.length > 0) return this.prepare(tag('w:pict', boxes));
        const { descr, name: title } = find(source, 'wp:docPr')?.attributes ?? {};
        this.#notes.add('drawing', descr || title);
        return [];
      }
      case 'w:pict':
        if (find(source, ({ name }) => name === 'w:txbxContent' || name === 'v:imagedata')) break;
        this.#notes.add('drawing');
        return [];
      case 'v:shape': {
        const picture = childOf(source, 'v:imagedata');
        if (picture && attributes.alt) picture.attributes['o:title'] = attributes.alt;
        break;
      }
      case 'w:txbxContent':
        this.#notes.add('textBox', wordsIn(source));
        break;
      case 'w:ruby': {
        const [base, above] = ['w:rubyBase', 'w:rt'].map((part) => childOf(source, part));
        return tag('w:t', [`${wordsIn(base ?? source)}(${above ? wordsIn(above) : ''})`]);
      }
      case 'w:sym':
        this.#notes.add('symbol');
        break;
      case 'w:cr':
        return tag('w:br');
      case 'w:ptab':
        return tag('w:tab');
      case 'w:br':
        // A break of page or column would otherwise join the words around it.
        return attributes['w:type'] ? tag('w:br') : source;
    }
    return inside();
  }

  #hold(held: Tag): Tag {
    return tag('w:r', [tag('w:t', [`\ufdd0${this.held.push(held) - 1}\ufdd1`])]);
  }

  #holdEquations(source: Tag, inherited: (Tag | undefined)[]): Tag[] {
    const withoutHidden = (part: Tag): Tag[] => {
      if (part.name === 'm:r' && this.#settleRun(part, inherited).children.length === 0) return [];
      if (part.name === 'w:del' && part.children.length > 0) {
        this.#notes.add('tracked');
        return [];
      }
      const children = part.children.flatMap<Child>((each) =>
        isTag(each) ? withoutHidden(each) : each,
      );
      return [{ ...part, children }];
    };
    return withoutHidden(source)
      .flatMap(mathmlFromOmml)
      .map((math) => this.#hold(math));
  }

  #settleParagraph(source: Tag): Tag | Tag[] {
    const own = childOf(source, 'w:pPr');
    const styleId = settingOf(own, 'w:pStyle');
    const styles = this.#chainOf(styleId);
    const sets = [own, ...styles.map((style) => childOf(style, 'w:pPr'))];
    const inherited = styles.map((style) => childOf(style, 'w:rPr'));
    const paragraph = this.prepare(source, inherited);
    const mark = childOf(childOf(paragraph, 'w:pPr'), 'w:rPr');
    // Its words join the next paragraph.
    if (childOf(mark, 'w:del')) return paragraph;
    const isEmpty = !findAll(paragraph, 'w:r').some((run) =>
      tagsIn(run).some(({ name }) => name !== 'w:rPr'),
    );
    if (isEmpty && isOn(firstOf([mark, ...inherited], 'w:vanish'))) return [];

    const names = [...styles.map((style) => settingOf(style, 'w:name') ?? ''), styleId ?? ''].map(
      (each) => each.toLowerCase(),
    );
    const marker = this.#count(sets, styleId);
    if (/^(center|both)$/.test(valueIn(firstOf(sets, 'w:jc')) ?? '')) this.#notes.add('looks');
    const attributes = {
      ...(isOn(firstOf(sets, 'w:bidi')) && { dir: 'rtl' }),
      ...(marker && {
        'data-marker': marker.text,
        'data-level': String(marker.level),
        'data-format': marker.format,
      }),
    };
    const block = blockFor(names, valueIn(firstOf(sets, 'w:outlineLvl')));
    // Without its properties, mammoth makes a plain paragraph of it.
    const content = paragraph.children.filter((child) => !isTag(child) || child.name !== 'w:pPr');
    const isPlain = block === 'p' && Object.keys(attributes).length === 0;
    return tag('w:p', isPlain ? content : [this.#hold(tag(block, [], attributes)), ...content]);
  }

  #settleRun(source: Tag, inherited: (Tag | undefined)[]): Tag {
    const own = childOf(source, 'w:rPr');
    const styles = this.#chainOf(settingOf(own, 'w:rStyle'));
    const near = [own, ...styles.map((style) => childOf(style, 'w:rPr'))];
    const sets = [...near, ...inherited];
    if (isOn(firstOf(sets, 'w:vanish'))) {
      this.#notes.add('hidden', wordsIn(source));
      // A field that never ended would make a link of all that follows.
      return tag(
        'w:r',
        tagsIn(source).filter(({ name }) => name === 'w:fldChar'),
      );
    }
    const colour = settingOf(own, 'w:color') ?? 'auto';
    if (!/^(auto|0+)$/.test(colour) || childOf(own, 'w:highlight')) this.#notes.add('looks');

    const font =
      sets.map((set) => childOf(set, 'w:rFonts')?.attributes['w:ascii']).find(Boolean) ?? '';
    const content = tagsIn(this.prepare(source, inherited)).flatMap((child) => {
      if (child.name === 'w:rPr') return [];
      if (child.name !== 'w:t' || !isSymbolFont(font)) return child;
      this.#notes.add('symbol');
      return tag('w:t', [fromSymbolFont(font, textIn(child))]);
    });
    const isCode = styles.some((style) =>
      /^(verbatim char|html code|source text)$/i.test(settingOf(style, 'w:name') ?? ''),
    );
    const emphasis = EMPHASIS.flatMap((name) => firstOf(near, name) ?? []);
    const style = isCode ? [tag('w:rStyle', [], { 'w:val': 'Code' })] : [];
    return tag('w:r', [tag('w:rPr', [...style, ...emphasis]), ...content]);
  }
}

/** A built-in style has its English name in every language. */
function blockFor(styleNames: string[], outline = '9'): string {
  if (styleNames[0] === 'title') return 'h1';
  const named = /^heading ?([1-9])$/.exec(styleNames[0] ?? '')?.[1];
  const level = Number(named ?? Number(outline) + 1);
  if (level >= 1 && level <= 9) return `h${Math.min(level, 6)}`;
  return (
    BLOCK_OF_STYLE.find(([pattern]) => styleNames.some((name) => pattern.test(name)))?.[1] ?? 'p'
  );
}
