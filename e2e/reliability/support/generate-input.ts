import { times } from './trial.ts';

const NASTY_TEXTS = [
  '',
  ' ',
  '\0',
  '\ud83d',
  '\ufeff',
  '%',
  '%E0%A4%A',
  '\\',
  '_',
  '..',
  '/',
  '//',
  '*',
  ':*&|!(',
  '🦊',
  'İß',
  '-1',
  '0',
  '1e9',
  '99999999999',
  '__proto__',
  'constructor',
  "'; select 1; --",
  '<b>',
  'a\r\nb',
  '{{asset.__proto__}}',
  '{"tokens":5}',
  '{"a":"\\u0000"}',
  '[[]]',
  '0000-00-00',
  '+275760-09-13',
  '0000-01-01',
  '9999-12-31',
  'x'.repeat(200),
  'word '.repeat(3000),
  'é'.repeat(5000),
];
const NASTY_NUMBERS = [0, -1, 1.5, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 1e308];
const KEYS = [
  'id',
  'settings',
  'text',
  'slotMap',
  'theme',
  'component',
  'template',
  'scopes',
  'tokens',
  'type',
  'schemas',
  'page-public',
  'properties',
  'available_from',
  'available_until',
  '__proto__',
  'toString',
  '',
];

/** Makes input in the shape of an operation's schema, with values from `known`, and spoils some of it. */
export function createGenerator(random, known) {
  const { pick, chance, below } = random;
  let serial = 0;

  function anyJson(depth = 0) {
    const roll = below(depth > 3 ? 3 : 6);
    if (roll === 0) return pick(NASTY_TEXTS);
    if (roll === 1) return pick(NASTY_NUMBERS);
    if (roll === 2) return pick([null, true, false]);
    return roll === 3 ? times(below(3), () => anyJson(depth + 1)) : anyObject(depth);
  }
  const anyObject = (depth = 0) =>
    Object.fromEntries(times(below(4), () => [pick(KEYS), anyJson(depth + 1)]));

  function generate(schema, name, spoil) {
    const { def } = schema;
    if (name && chance(spoil)) return pick([anyJson, () => pick(NASTY_TEXTS), () => undefined])();
    if (def.type === 'optional' || def.type === 'nullable') {
      return chance(0.5) ? generate(def.innerType, name, spoil) : { nullable: null }[def.type];
    }
    const value = known(name, def.type, { anyJson, anyObject });
    if (value !== undefined) return value;

    switch (def.type) {
      case 'object':
        return Object.fromEntries(
          Object.entries(def.shape).map(([key, field]) => [key, generate(field, key, spoil)]),
        );
      case 'readonly':
        return generate(def.innerType, name, spoil);
      case 'array':
        return times(pick([0, 1, 1, 1, 2]), () => generate(def.element, name, spoil));
      case 'union':
        return generate(pick(def.options), name, spoil);
      case 'literal':
        return pick(def.values);
      case 'enum':
        return pick(Object.values(def.entries));
      case 'boolean':
        return chance(0.5);
      case 'number':
        return chance(spoil) ? pick(NASTY_NUMBERS) : 1 + below(3);
      case 'string':
        return `Text ${serial++}`;
      default:
        return anyObject();
    }
  }

  return {
    input: (schema) => generate(schema, '', pick([0, 0.05, 0.15, 0.4])),
    /** What is no input at all. */
    junk: () =>
      pick([
        () => JSON.stringify(anyJson()),
        () => pick(NASTY_TEXTS),
        () => '{"a":'.repeat(below(9000)),
      ])(),
  };
}
