// Word's equations (Office Math, ECMA-376 part 1, 22.1) as MathML. On the clipboard they come in
// lower case and among HTML's own tags, so names are compared in lower case and other tags looked through.
import { own } from '../../../model/index.ts';
import { type Child, find, findAll, isTag, type Tag, tag, textIn } from './markup.ts';

const nameOf = ({ name }: Tag) => name.toLowerCase();
const partsOf = (parent?: Tag) => findAll(parent, ({ name }) => name.startsWith('m:'));
const named = (parent: Tag | undefined, name: string) =>
  partsOf(parent).filter((part) => nameOf(part) === `m:${name}`);

const row = (children: Tag[]) => tag('mrow', children);
const sign = (text: string, attributes = {}) => tag('mo', [text], attributes);
const wide = (text: string) => sign(text, { stretchy: 'true' });
const table = (rows: Tag[][]) =>
  tag(
    'mtable',
    rows.map((cells) => tag('mtr', cells)),
  );

/** Word has combining accents, which MathML would draw beside their letter. */
const ACCENTS: Record<string, string> = {
  '\u0300': '`',
  '\u0301': '´',
  '\u0302': '^',
  '\u0303': '~',
  '\u0304': '¯',
  '\u0305': '¯',
  '\u0306': '˘',
  '\u0307': '˙',
  '\u0308': '¨',
  '\u030c': 'ˇ',
  '\u20d6': '←',
  '\u20d7': '→',
  '\u20e1': '↔',
};

const STRIKES = {
  strikeh: 'horizontalstrike',
  strikev: 'verticalstrike',
  strikebltr: 'updiagonalstrike',
  striketlbr: 'downdiagonalstrike',
};

export const isEquation = (source: Tag) => /^m:omath(para)?$/.test(nameOf(source));

/** A `<math>` for each equation of an `m:oMath`, or of an `m:oMathPara`, whose equations have their own lines. */
export function mathmlFromOmml(source: Tag): Tag[] {
  const isDisplay = nameOf(source) === 'm:omathpara';
  return (isDisplay ? named(source, 'omath') : [source])
    .map((each) => tag('math', convertAll(each), isDisplay ? { display: 'block' } : {}))
    .filter((math) => textIn(math).trim() !== '');
}

const convertAll = (parent?: Tag): Tag[] => joinDigits(partsOf(parent).flatMap(convert));

/** Word may cut a number into several runs. */
function joinDigits(tokens: Tag[]): Tag[] {
  const joined: Tag[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (last?.name === 'mn' && token.name === 'mn') last.children.push(...token.children);
    else joined.push(token);
  }
  return joined;
}

function convert(source: Tag): Tag | Tag[] {
  const name = nameOf(source).slice(2);
  if (name.endsWith('pr')) return [];
  const [properties] = named(source, `${name}pr`);
  const part = (key: string) => row(convertAll(named(source, key)[0]));
  const setting = (key: string) => {
    const [found] = named(properties, key);
    return found && (found.attributes['m:val'] ?? 'on');
  };
  const isOn = (key: string) => ['on', '1', 'true'].includes(setting(key) ?? '');
  // A structure that a tracked change has deleted.
  if (name !== 'r' && find(properties, 'w:del')) return convertAll(source);

  switch (name) {
    case 'r':
      return tokensOf(source, isOn('nor'), setting('sty'), setting('scr'));
    case 'f':
      if (setting('type') === 'lin') return row([part('num'), sign('/'), part('den')]);
      return tag(
        'mfrac',
        [part('num'), part('den')],
        setting('type') === 'noBar' ? { linethickness: '0' } : {},
      );
    case 'ssup':
      return tag('msup', [part('e'), part('sup')]);
    case 'ssub':
      return tag('msub', [part('e'), part('sub')]);
    case 'ssubsup':
      return tag('msubsup', [part('e'), part('sub'), part('sup')]);
    case 'spre':
      return row([tag('msubsup', [row([]), part('sub'), part('sup')]), part('e')]);
    case 'rad':
      return isOn('deghide') || textIn(part('deg')) === ''
        ? tag('msqrt', [part('e')])
        : tag('mroot', [part('e'), part('deg')]);
    case 'd': {
      const fence = (text: string) => (text ? [sign(text, { fence: 'true' })] : []);
      const inside = named(source, 'e').flatMap((each, index) => [
        ...(index > 0 ? [sign(setting('sepchr') ?? '|')] : []),
        row(convertAll(each)),
      ]);
      return row([
        ...fence(setting('begchr') ?? '('),
        ...inside,
        ...fence(setting('endchr') ?? ')'),
      ]);
    }
    case 'nary': {
      const operator = setting('chr') ?? '∫';
      const isBeside = (setting('limloc') ?? (/[∫-∳]/.test(operator) && 'subSup')) === 'subSup';
      const limits = [part('sub'), part('sup')].map((each) => (textIn(each) ? [each] : []));
      const names = isBeside ? ['msub', 'msup', 'msubsup'] : ['munder', 'mover', 'munderover'];
      const [below = [], above = []] = limits;
      const holder = names[below.length + above.length * 2 - 1] ?? 'mrow';
      return row([tag(holder, [sign(operator), ...below, ...above]), part('e')]);
    }
    case 'func':
      return row([part('fname'), tag('mspace', [], { width: '0.167em' }), part('e')]);
    case 'limlow':
      return tag('munder', [part('e'), part('lim')]);
    case 'limupp':
      return tag('mover', [part('e'), part('lim')]);
    case 'acc': {
      const accent = setting('chr') ?? '\u0302';
      return tag('mover', [part('e'), sign(own(ACCENTS, accent) ?? accent)], { accent: 'true' });
    }
    case 'bar':
      return tag('menclose', [part('e')], {
        notation: setting('pos') === 'top' ? 'top' : 'bottom',
      });
    case 'groupchr':
      return tag(setting('pos') === 'top' ? 'mover' : 'munder', [
        part('e'),
        wide(setting('chr') ?? '⏟'),
      ]);
    case 'borderbox': {
      const sides = ['top', 'bottom', 'left', 'right'].filter(
        (side) => !isOn(`hide${side === 'bottom' ? 'bot' : side}`),
      );
      const strikes = Object.entries(STRIKES).flatMap(([key, line]) => (isOn(key) ? line : []));
      const notation = [...(sides.length === 4 ? ['box'] : sides), ...strikes].join(' ');
      return notation ? tag('menclose', [part('e')], { notation }) : part('e');
    }
    case 'phant':
      return setting('show') && !isOn('show') ? tag('mphantom', [part('e')]) : part('e');
    case 'm':
      return table(
        named(source, 'mr').map((line) => named(line, 'e').map((e) => tag('mtd', convertAll(e)))),
      );
    case 'eqarr':
      return table(named(source, 'e').map((line) => alignedCells(convertAll(line))));
    default:
      return convertAll(source);
  }
}

/** In a stack of equations, `&` marks where the lines align. */
function alignedCells(tokens: Tag[]): Tag[] {
  const cells: Tag[][] = [[]];
  for (const token of tokens) {
    if (textIn(token) === '&') cells.push([]);
    else cells.at(-1)?.push(token);
  }
  const alignOf = (index: number) => ({ columnalign: index % 2 ? 'left' : 'right' });
  return cells.map((cell, index) => tag('mtd', cell, cells.length > 1 ? alignOf(index) : {}));
}

function wordsOf(child: Child): string {
  if (!isTag(child)) return child;
  return /^(w:del|.:rpr)$/.test(nameOf(child)) ? '' : child.children.map(wordsOf).join('');
}

function tokensOf(run: Tag, isProse: boolean, style = 'i', script = 'roman'): Tag[] {
  const text = wordsOf(run).replace(/[\r\n]+/g, ' ');
  if (isProse) return [tag('mtext', [text])];
  const weights: Record<string, string> = { p: 'normal', b: 'bold', bi: 'bold-italic' };
  const mathvariant = script === 'roman' ? own(weights, style) : script;
  // Upright letters are one name, such as "sin" or "cm". Others are each a variable.
  const token = style === 'p' ? /\d+(?:\.\d+)?|\p{L}+|\s+|\S/gu : /\d+(?:\.\d+)?|\s+|\S/gu;
  return (text.match(token) ?? []).map((each) => {
    if (each.trim() === '')
      return tag('mspace', [], { width: /[\u2001\u2003]/.test(each) ? '1em' : '0.25em' });
    if (style === 'p' && /^\p{L}{2}/u.test(each) && script === 'roman') return tag('mi', [each]);
    if (/^\d/.test(each)) return tag('mn', [each]);
    if (/^\p{L}/u.test(each)) return tag('mi', [each], mathvariant ? { mathvariant } : {});
    // Only the brackets of an `m:d` grow, and a decimal point is no operator.
    const isTight = /[()[\]{}|.]/.test(each);
    return sign(
      each === '-' ? '−' : each,
      isTight ? { stretchy: 'false', lspace: '0em', rspace: '0em' } : {},
    );
  });
}
