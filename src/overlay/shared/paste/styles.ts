// As much of CSS as it takes to tell what a source meant: what is hidden, bold, or in a symbol font.
import { classesOf, findAll, type Tag, textIn } from './markup.ts';

export type Style = Partial<Record<string, string>>;

/** `around` lists the tags that hold this one, from the outside in. */
export type StyleOf = (tag: Tag, around: Tag[]) => Style;

interface Rule {
  /** For each step of the selector, what a tag must have: its name, `.class` and `#id`. */
  steps: string[][];
  weight: number;
  style: Style;
}

const PLAIN_SELECTOR = /^[\w\s.#>-]+$/;

export function parseStyle(text = ''): Style {
  const style: Style = Object.create(null);
  for (const declaration of text.toLowerCase().split(';')) {
    const colon = declaration.indexOf(':');
    const value = declaration.slice(colon + 1).replace('!important', '');
    if (colon > 0) style[declaration.slice(0, colon).trim()] = value.trim();
  }
  return style;
}

/** The outermost rules of a document's style sheets, as selector and body. */
export function rulesIn(root: Tag): [string, string][] {
  const sheet = findAll(root, 'style')
    .filter(({ attributes }) => attributes.media !== 'print')
    .map(textIn)
    .join('\n')
    .replace(/\/\*[\s\S]*?(\*\/|$)|<!--|-->/g, '');
  const rules: [string, string][] = [];
  let [depth, start, opened] = [0, 0, 0];
  for (const { 0: sign, index } of sheet.matchAll(/[{};]/g)) {
    if (sign === '{' && depth++ === 0) opened = index;
    if (sign === '}' && depth > 0 && --depth === 0)
      rules.push([sheet.slice(start, opened).trim(), sheet.slice(opened + 1, index)]);
    if (depth === 0) start = index + 1;
  }
  return rules;
}

const traitsOf = (tag: Tag) => [
  tag.name,
  `#${tag.attributes.id}`,
  ...classesOf(tag).map((name) => `.${name}`),
];

export function readStyles(sheet: [string, string][]): StyleOf {
  const byTrait = new Map<string, Rule[]>();
  sheet.forEach(([selectors, body], order) => {
    for (const selector of selectors.split(',').filter((each) => PLAIN_SELECTOR.test(each))) {
      const steps = selector.split(/[\s>]+/).flatMap((step) => {
        const traits = step.match(/[.#]?[\w-]+/g);
        return traits ? [traits.map((each) => (/^\w/.test(each) ? each.toLowerCase() : each))] : [];
      });
      const weightOf = (trait: string) => (trait[0] === '#' ? 1e4 : trait[0] === '.' ? 100 : 1);
      const weight = steps.flat().reduce((sum, trait) => sum + weightOf(trait), order / 1e6);
      const key = steps.at(-1)?.at(-1) ?? '';
      const rules = byTrait.get(key) ?? [];
      rules.push({ steps, weight, style: parseStyle(body) });
      byTrait.set(key, rules);
    }
  });

  return (tag, around) => {
    const rules = traitsOf(tag)
      .flatMap((trait) => byTrait.get(trait) ?? [])
      .filter(({ steps }) => matches(steps, tag, around))
      .sort((one, other) => one.weight - other.weight);
    return Object.assign({}, ...rules.map(({ style }) => style), parseStyle(tag.attributes.style));
  };
}

function matches(steps: string[][], tag: Tag, around: Tag[]): boolean {
  const fits = (each: Tag, at: number) => steps[at]?.every((one) => traitsOf(each).includes(one));
  let at = steps.length - 1;
  if (!fits(tag, at--)) return false;
  for (let index = around.length - 1; index >= 0 && at >= 0; index--)
    if (fits(around[index] as Tag, at)) at--;
  return at < 0;
}

export const isHidden = ({ attributes }: Tag, style: Style) =>
  'hidden' in attributes ||
  style.display === 'none' ||
  style.visibility === 'hidden' ||
  style['mso-hide'] === 'all';
