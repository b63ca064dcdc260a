/** A way to enter an expression. */
export interface MathFieldHandle {
  /** In a template, `#0` is what is selected, `#@` that or else what is before the caret, and `#?` a gap. */
  insert(template: string): void;
}

/** A name, a template, and the LaTeX to show where the template itself will not do. */
type Key = [label: string, template: string, face?: string];

const r = String.raw;

export const SHAPES: Key[] = [
  ['Fraction', r`\frac{#0}{#?}`, r`\tfrac{a}{b}`],
  ['Power', '#@^{#?}', 'x^{2}'],
  ['Subscript', '#@_{#?}', 'x_{1}'],
  ['Square root', r`\sqrt{#0}`, r`\sqrt{x}`],
  ['Other root', r`\sqrt[#?]{#0}`, r`\sqrt[3]{x}`],
  ['Brackets', r`\left(#0\right)`, '(x)'],
  ['Absolute value', r`\left|#0\right|`, '|x|'],
  ['Recurring digits', r`\overline{#0}`, r`.\overline{3}`],
  ['Cancel', r`\cancel{#0}`, r`\cancel{3}`],
  ['Long division', r`#@\enclose{longdiv}{#?}`, r`\longdiv{8}`],
  [
    'Column sum',
    r`\begin{array}{r}#?\\\underline{+\;#?}\\#?\end{array}`,
    r`\substack{12\\\underline{+3}}`,
  ],
  ['Words', r`\text{#0}`, r`\text{abc}`],
];

export const SIGNS: Key[] = [
  ['Times', r`\times `],
  ['Divided by', r`\div `],
  ['Dot', r`\cdot `],
  ['Plus or minus', r`\pm `],
  ['Not equal to', r`\ne `],
  ['About equal to', r`\approx `],
  ['Less than or equal to', r`\le `],
  ['Greater than or equal to', r`\ge `],
  ['Degrees', r`^{\circ}`, r`1^{\circ}`],
  ['Angle', r`\angle `],
  ['Pi', r`\pi `],
  ['Box to fill in', r`\square `],
];

/** A template as LaTeX around the selected source, and where in it the caret goes: its first gap, or its end. */
export function fillTemplate(template: string, selected: string): { text: string; caret: number } {
  const wraps = template.includes('#0');
  const base = template.includes('#@') && selected.length > 1 ? `{${selected}}` : selected;
  const parts = template.split(/(#[0@?])/);
  let text = '';
  let caret: number | undefined;
  for (const part of parts) {
    if (part === '#?' || (part === '#0' && selected === '')) caret ??= text.length;
    else if (part === '#0' || part === '#@') text += wraps ? selected : base;
    else text += part;
  }
  return { text, caret: caret ?? text.length };
}

/** The inside of the first empty pair of brackets after the caret, if there is one. */
export function nextGap(latex: string, caret: number): number | undefined {
  const distance = latex.slice(caret).search(/\{\}|\[\]/);
  return distance < 0 ? undefined : caret + distance + 1;
}
