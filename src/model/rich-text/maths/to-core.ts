// Rewrites MathML, Temml's or anybody's, into what every browser draws with the rules of `maths.css`.
// No inline style is left, since a strict policy ignores those in a page that a server has drawn.
import { element, type MathTree } from './math-tree.ts';

const SIDES = ['top', 'right', 'bottom', 'left'];
const BAR = /^([¯‾―—–_]|\u0304|\u0305|\u0332)$/;
const NAMED_SPACES = [
  'veryverythin',
  'verythin',
  'thin',
  'medium',
  'thick',
  'verythick',
  'veryverythick',
];

/** Temml's classes that have a look of the same name. */
const KEPT_CLASS = /^tml-(left|right|jot|small|prime|vec|(?:hat|tilde)-\d)$/;
/** Temml's empty elements for drawing strokes. Here `notation` alone draws them. */
const STROKE_CLASS = /\b(tml-cancel|longdiv-arc|phasor-angle|textcircle)\b/;

/** Inline styles that have a look. */
const STYLE_LOOKS: Record<string, string> = {
  'text-align:left': 'left',
  'text-align:right': 'right',
  'font-weight:bold': 'bold',
  'font-style:italic': 'italic',
  'width:100%': 'wide',
  'width:50%': 'half',
  'transform:scaleX(-1)': 'mirror',
  'position:relative': 'holder',
  'position:absolute': 'lap',
  'justify-content:center': 'centred',
};

export function toCore(source: MathTree): MathTree {
  const { tag, attributes, text } = source;
  const parts = tag === 'mtable' ? spreadOverCells(source) : source.children;
  if (tag === 'semantics' || tag === 'maction') return toCore(parts[0] ?? element('mrow'));
  if (tag === 'mfenced') return toCore(unfence(source));
  if (tag === 'ms') return element('mtext', `"${text}"`);

  const [base, mark] = parts;
  const isBar = mark?.tag === 'mo' && BAR.test(mark.text) && mark.attributes.stretchy !== 'false';
  if (base && isBar && (tag === 'mover' || tag === 'munder'))
    return element('menclose', [toCore(base)], { notation: tag === 'mover' ? 'top' : 'bottom' });

  const children = parts
    .filter((part) => !STROKE_CLASS.test(part.attributes.class ?? ''))
    .map(toCore);
  const core = { tag, text, children, attributes: { ...attributes } };
  if (tag === 'menclose') core.attributes.notation ??= 'longdiv';
  for (const [name, value] of Object.entries(attributes)) {
    const size = NAMED_SPACES.indexOf(value.replace(/mathspace$/, '')) + 1;
    if (size > 0 && value.endsWith('mathspace'))
      core.attributes[name] = `${(size / 18).toFixed(3)}em`;
  }
  return withLooks(core);
}

function withLooks(tree: MathTree): MathTree {
  const { class: classes = '', style = '', ...attributes } = tree.attributes;
  const looks = classes.split(' ').flatMap((name) => KEPT_CLASS.exec(name)?.[1] ?? []);
  let { children } = tree;

  for (const declaration of style.split(';')) {
    const [name = '', value = ''] = declaration.split(':').map((part) => part.trim());
    const [, property, side] = /^(border|padding)(?:-(\w+))?$/.exec(name) ?? [];
    const size = Number.parseFloat(value);
    const line = /dashed|double/.exec(value)?.[0] ?? 'rule';

    if (name === 'color' && value !== 'undefined') attributes.mathcolor = value;
    else if (name === 'math-depth') attributes.scriptlevel = value;
    else if (property === 'border') looks.push(side ? `${line}-${side}` : 'box');
    else if (property === 'padding' && tree.tag === 'mtd' && size === 0)
      looks.push(...(side ? [side] : SIDES).map((each) => `tight-${each}`));
    else if (property === 'padding' && side === 'left' && value === '1em') looks.push('apart');
    else if (name === 'margin-left' && size < 0 && children.length === 0)
      children = stepsBack(size);
    else looks.push(STYLE_LOOKS[`${name}:${value}`] ?? '');
  }

  const look = [...new Set([...(attributes['data-look']?.split(' ') ?? []), ...looks])].filter(
    Boolean,
  );
  if (look.length > 0) attributes['data-look'] = look.join(' ');
  return { ...tree, attributes, children };
}

/** MathML has no negative space. Each of these is a sixth of an em, which is one `\!`. */
function stepsBack(ems: number): MathTree[] {
  const length = Math.min(Math.round(ems * -6), 60);
  return Array.from({ length }, () => element('mrow', [], { 'data-look': 'back' }));
}

function unfence({ attributes, children }: MathTree): MathTree {
  const { open = '(', close = ')', separators = ',' } = attributes;
  const marks = [...separators.replace(/\s/g, '')];
  const inside = children.flatMap((child, index) => {
    const mark = index > 0 && (marks[index - 1] ?? marks.at(-1));
    return mark ? [element('mo', mark, { separator: 'true' }), child] : [child];
  });
  const fence = (mark: string, form: string) =>
    mark ? [element('mo', mark, { fence: 'true', form, stretchy: 'true' })] : [];
  return element('mrow', [...fence(open, 'prefix'), ...inside, ...fence(close, 'postfix')]);
}

/** Chromium reads no alignment or lines from a table, so each cell is given its own. */
function spreadOverCells({ attributes: table, children: rows }: MathTree): MathTree[] {
  const nth = (list: string | undefined, index: number) => {
    const values = list?.trim().split(/\s+/);
    return values?.[index] ?? values?.at(-1);
  };
  const lineAt = (side: string, kind: string | undefined | false) =>
    kind === 'solid' || kind === 'dashed' ? [`border-${side}:${kind}`] : [];

  return rows.map((row, y) => {
    // A row's label comes first, and is drawn last.
    const cells =
      row.tag === 'mlabeledtr'
        ? [...row.children.slice(1), ...row.children.slice(0, 1)]
        : row.children;
    const styled = cells.map((cell, x) => {
      const align =
        cell.attributes.columnalign ?? nth(row.attributes.columnalign ?? table.columnalign, x);
      const style = [
        `text-align:${align}`,
        ...lineAt('top', y === 0 && table.frame),
        ...lineAt('left', x === 0 && table.frame),
        ...lineAt('bottom', y < rows.length - 1 ? nth(table.rowlines, y) : table.frame),
        ...lineAt('right', x < cells.length - 1 ? nth(table.columnlines, x) : table.frame),
        cell.attributes.style,
      ].join(';');
      return { ...cell, attributes: { ...cell.attributes, style } };
    });
    return { ...row, tag: row.tag === 'mlabeledtr' ? 'mtr' : row.tag, children: styled };
  });
}
