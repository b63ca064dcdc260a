// What record forms and their handlers both check.
import { own, textOf } from '../json/json.ts';
import type { Problem } from '../json/problem.ts';

/** Says what is wrong with a field's value, in words that name the field. */
export type Rule = (value: unknown) => string | undefined;

export type Rules = Readonly<Record<string, Rule>>;

/** The length of a text as a person counts it: an emoji or an accented letter is one character. */
export function countCharacters(text: string, stopAt = Infinity): number {
  let count = 0;
  for (const _ of new Intl.Segmenter().segment(text)) if (++count >= stopAt) break;
  return count;
}

/** A choice that must be made. A list needs at least one entry. */
export function requiredRule(label: string): Rule {
  return (value) => {
    const isBlank = textOf(value).trim() === '';
    return isBlank ? `${label} is required.` : undefined;
  };
}

/** A text that must be filled in, and is measured after trimming. */
export function textRule(label: string, min: number, max: number): Rule {
  return (value) => {
    const length = countCharacters(textOf(value).trim(), max + 1);
    if (length === 0) return `${label} is required.`;
    return length < min || length > max
      ? `${label} must be ${min} to ${max} characters.`
      : undefined;
  };
}

/** A text that may be left blank. */
export function optionalTextRule(label: string, min: number, max: number): Rule {
  const rule = textRule(label, min, max);
  return (value) => (textOf(value).trim() === '' ? undefined : rule(value));
}

/** A text as it is stored: trimmed, and with one kind of line break. */
export function tidyText(text = ''): string {
  return text.trim().replace(/\r\n?/g, '\n');
}

/** Checks the fields that `values` has, so that an update is judged only on what it changes. */
export function checkRecord(rules: Rules, values: object): Problem[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const message = value === undefined ? undefined : own(rules, name)?.(value);
    return message ? [{ path: [name], message }] : [];
  });
}
