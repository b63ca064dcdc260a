// Small checks of a value's shape. Each answers what is wrong, in words that name the value.
import { isObject, own } from '../../../model/index.ts';

export type Rule = (value: unknown, name: string) => string[];

const kindOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

const withArticle = (kind: string) => (kind === 'object' ? 'an object' : `a ${kind}`);

const show = (value: unknown) =>
  typeof value === 'string'
    ? JSON.stringify(value)
    : isObject(value) || typeof value === 'function' || Array.isArray(value)
      ? withArticle(kindOf(value))
      : String(value);

/** Any of these kinds. */
export const is =
  (...kinds: string[]): Rule =>
  (value, name) =>
    kinds.includes(kindOf(value))
      ? []
      : [`${name} must be ${kinds.map(withArticle).join(' or ')}, not ${show(value)}.`];

export const oneOf =
  (...choices: readonly string[]): Rule =>
  (value, name) =>
    choices.includes(value as string)
      ? []
      : [`${name} must be one of ${choices.join(', ')}, not ${show(value)}.`];

export const listOf =
  (rule: Rule): Rule =>
  (value, name) =>
    Array.isArray(value)
      ? value.flatMap((item, index) => rule(item, `${name}[${index}]`))
      : is('list')(value, name);

/** An object with any keys. */
export const mapOf =
  (rule: Rule): Rule =>
  (value, name) =>
    isObject(value)
      ? Object.entries(value).flatMap(([key, item]) => rule(item, `${name}.${key}`))
      : is('object')(value, name);

/** An object with only these keys. One that is undefined or null counts as absent. */
export const shape =
  (rules: Record<string, Rule>, required: string[] = []): Rule =>
  (value, name) => {
    if (!isObject(value)) return is('object')(value, name);
    const nameOf = (key: string) => (name ? `${name}.${key}` : key);
    const isAbsent = (key: string) => (value[key] ?? undefined) === undefined;

    const wrong = Object.keys(value).flatMap((key) => {
      const rule = own(rules, key);
      if (rule) return isAbsent(key) ? [] : rule(value[key], nameOf(key));
      const meant = nearestName(key, Object.keys(rules));
      return `${nameOf(key)} is not known.${meant ? ` Did you mean ${meant}?` : ''}`;
    });
    return [...wrong, ...required.filter(isAbsent).map((key) => `${nameOf(key)} is missing.`)];
  };

/** The fewest letters to add, drop or change. */
function distance(a: string, b: string): number {
  let row = [...Array(b.length + 1).keys()];
  for (const letter of a) {
    let left = (row[0] ?? 0) + 1;
    const above = row;
    row = [left];
    for (let index = 0; index < b.length; index++) {
      const changed = (above[index] ?? 0) + (letter === b[index] ? 0 : 1);
      left = Math.min(changed, left + 1, (above[index + 1] ?? 0) + 1);
      row.push(left);
    }
  }
  return row.at(-1) ?? 0;
}

/** The name that was probably meant, if any is near. */
function nearestName(given: string, names: readonly string[]): string | undefined {
  const away = (name: string) => distance(given.toLowerCase(), name.toLowerCase());
  const [nearest] = names.toSorted((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= Math.max(given.length, nearest.length) / 2
    ? nearest
    : undefined;
}
