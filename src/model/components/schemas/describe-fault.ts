import { choicesOf, type Schema } from './schema.ts';

type Rule = Schema & { minProperties?: number; maxProperties?: number };

const MAX_LISTED_CHOICES = 8;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'on or off',
  object: 'a set of fields',
  array: 'a list',
  null: 'empty',
};

const FORMAT_HINTS: Record<string, string> = {
  date: 'Enter a date, such as 2025-09-01.',
  'date-time': 'Enter a date and time, such as 2025-09-01T08:30:00Z.',
  time: 'Enter a time, such as 08:30:00Z.',
  email: 'Enter an email address.',
  uri: 'Enter a full address, such as https://example.com.',
  'uri-reference': 'Enter an address without spaces, such as /search or https://example.com.',
};

const count = (amount: number | undefined, noun: string) =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** What to tell someone whose value breaks one keyword of `rule`. */
export function describeFault(keyword: string, rule: Rule): string {
  switch (keyword) {
    case 'type': {
      const names = [rule.type ?? []].flat().map((type) => TYPE_NAMES[type] ?? type);
      return `This must be ${names.join(' or ')}.`;
    }
    case 'const':
      return `This must be ${JSON.stringify(rule.const)}.`;
    case 'enum':
    case 'oneOf':
    case 'anyOf':
      return describeChoices(rule);
    case 'minimum':
      return `Enter ${rule.minimum} or more.`;
    case 'maximum':
      return `Enter ${rule.maximum} or less.`;
    case 'exclusiveMinimum':
      return `Enter more than ${rule.exclusiveMinimum}.`;
    case 'exclusiveMaximum':
      return `Enter less than ${rule.exclusiveMaximum}.`;
    case 'multipleOf':
      return `Enter a multiple of ${rule.multipleOf}.`;
    case 'minLength':
      return `Enter at least ${count(rule.minLength, 'character')}.`;
    case 'maxLength':
      return `Enter at most ${count(rule.maxLength, 'character')}.`;
    case 'pattern':
      return rule.examples?.length
        ? `Enter something like ${JSON.stringify(rule.examples[0])}.`
        : `This must match the pattern ${rule.pattern}.`;
    case 'format':
      return FORMAT_HINTS[rule.format ?? ''] ?? `This is not a valid ${rule.format}.`;
    case 'minItems':
      return `This needs at least ${count(rule.minItems, 'item')}.`;
    case 'maxItems':
      return `This can hold at most ${count(rule.maxItems, 'item')}.`;
    case 'uniqueItems':
      return 'Two items are the same.';
    case 'contains':
      return 'This lacks an item of the kind that it needs.';
    case 'minProperties':
      return `Fill in at least ${count(rule.minProperties, 'field')}.`;
    case 'maxProperties':
      return `Fill in at most ${count(rule.maxProperties, 'field')}.`;
    default:
      return 'This is not allowed here.';
  }
}

function describeChoices(rule: Rule): string {
  const labels = choicesOf(rule)?.map(({ label }) => label);
  if (!labels) return 'Fill in one of the alternatives.';
  if (labels.length > MAX_LISTED_CHOICES) return 'Choose one of the listed values.';
  return `Choose one of: ${labels.join(', ')}.`;
}
