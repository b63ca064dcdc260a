import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportCss, exportDtcg, importTokens, isSingleCssValue } from '../../public.ts';

const fileOf = (json, name = 'a.json') => ({ name, text: JSON.stringify(json) });
function read(json, options?) {
  const { tokens, problems } = importTokens([fileOf(json)], options);
  const values = Object.fromEntries(tokens.map((token) => [token.tokenName, token.tokenValue]));
  return { values, problems: problems.map(({ message }) => message) };
}
const base = { $type: 'number', $value: 4 };
const red = { colorSpace: 'srgb', components: [1, 0, 0] };

test.each([
  ['color', red, '#ff0000'],
  ['color', { ...red, alpha: 0.25, hex: '#ff0000' }, 'rgba(255, 0, 0, 0.25)'],
  ['color', { colorSpace: 'hsl', components: ['none', 0, 50] }, 'hsl(none 0% 50%)'],
  ['color', 'rgba(#102030, 0.5)', 'rgb(from #102030 r g b / 0.5)'],
  ['dimension', { value: 0, unit: 'rem' }, '0rem'],
  ['dimension', '{base}', 'calc($base * 1px)'],
  ['spacing', '$base * 2 -{base}', '8px -4px'],
  ['spacing', '{base}rem {base}-1', '4rem 3px'],
  ['spacing', '1rem + 2px', 'calc(1rem + 2px)'],
  ['fontSizes', 'roundTo({base} * 1.5^2 + 0.2)', '9px'],
  ['fontFamily', ['Noto Sans', 'serif'], '"Noto Sans", serif'],
  ['fontWeight', 'semi-bold', '600'],
  ['cubicBezier', [0, 0.5, 1, 1], 'cubic-bezier(0, 0.5, 1, 1)'],
  ['boxShadow', [{ x: 1, y: 2, color: red, type: 'innerShadow' }], 'inset 1px 2px 0px 0px #ff0000'],
  ['border', { width: '1px', style: 'dotted', color: red }, '1px dotted #ff0000'],
  ['gradient', [{ color: red, position: 0.5 }], 'linear-gradient(#ff0000 50%)'],
  ['typography', { fontFamily: 'Lora', fontSize: 12, lineHeight: 1.5 }, '12px/1.5 Lora'],
  ['typography', { fontFamily: 'Lora', fontSize: 16, lineHeight: 24 }, '16px/24px Lora'],
  ['lineHeights', '24', '24px'],
  ['fontFamily', ["Andika, 'Noto Sans', sans-serif"], "Andika, 'Noto Sans', sans-serif"],
  ['fontFamily', ["'Fira, Mono', Courier New"], `'Fira, Mono', "Courier New"`],
  ['number', { $ref: '#/base/$value' }, '$base'],
])('a %s of %j is %s', ($type, $value, css) => {
  expect(read({ base, it: { $type, $value } })).toEqual({
    values: { $base: '4', $it: css },
    problems: [],
  });
});

test.each([
  ['color', undefined, 'no value'],
  ['color', '#12', 'not a colour'],
  ['color', 'red; top: 0', 'not one CSS value'],
  ['spacing', '{gone} * 2', 'needs $gone'],
  ['spacing', '1 / 0', 'no number'],
  ['sound', { pitch: 3 }, 'no form in CSS'],
])('a %s of %j is left out, with the reason', ($type, $value, reason) => {
  expect(read({ it: { $type, $value } })).toEqual({
    values: {},
    problems: [expect.stringContaining(reason)],
  });
});

test('groups hand down their type, have a root, and extend each other', () => {
  const gap = { $type: 'dimension', $root: { $value: 2 }, wide: { $value: '{gap.$root}' } };
  expect(read({ gap, pad: { $extends: '{gap}', wide: { $value: 9 } } }).values).toEqual({
    $gap: '2px',
    '$gap-wide': '$gap',
    $pad: '2px',
    '$pad-wide': '9px',
  });
});

test('sets stay out of names, and a choice of them ends a collision', () => {
  const ink = (value) => ({ ink: { type: 'color', value } });
  const json = {
    core: { coal: { type: 'color', value: '#111' } },
    day: ink('{coal}'),
    night: ink('#eee'),
  };
  expect(read(json).problems).toEqual([expect.stringContaining('Replaces ink in a.json, set day')]);
  expect(read(json, { sets: { 'a.json': ['core', 'day'] } })).toEqual({
    values: { $coal: '#111', $ink: '$coal' },
    problems: [],
  });
});

test('a colour modifier keeps its reference', () => {
  const $extensions = {
    'studio.tokens': { modify: { type: 'darken', value: '0.2', space: 'lch' } },
  };
  const { values } = read({ a: { $value: red }, b: { $value: '{a}', $extensions } });
  expect(values.$b).toBe('color-mix(in lch, $a, black 20%)');
});

test('missing targets and cycles are reported', () => {
  const json = { a: { $value: '{b}' } };
  expect(read(json).problems).toEqual([expect.stringContaining('missing: $b')]);
  expect(read(json, { existingNames: ['$b'] }).problems).toEqual([]);
  expect(read({ a: { $value: '{a}' } }).problems).toEqual([expect.stringContaining('cycle')]);
});

test('broken JSON names its place, and spoils no other file', () => {
  const { tokens, problems } = importTokens([
    { name: 'bad.json', text: '{\r\n "a" 1}' },
    { name: 'good.json', text: '\ufeff{\r\n"a": {"$value": 1}}' },
  ]);
  expect(tokens).toEqual([{ tokenName: '$a', tokenValue: '1' }]);
  expect(problems[0].message).toBe('bad.json: Line 2, column 6: A colon is missing.');
});

test('arithmetic follows a chain of 5,000 aliases', () => {
  const links = Array.from({ length: 5000 }, (_, n) => [`t${n}`, { $value: `{t${n + 1}}` }]);
  const json = { top: { $value: '{t0} * 2' }, ...Object.fromEntries(links), t5000: base };
  expect(read(json).values.$top).toBe('8');
});

test.each([
  ['a.json', exportDtcg],
  ['a.css', exportCss],
])('any theme comes back from %s as it was', (name, write) => {
  const piece = fc.constantFrom(
    '$a',
    '#ABC',
    '1.50px',
    '-0',
    ' ',
    '\n',
    'var(--a)',
    '"*/;{}"',
    'red',
    '(1)',
  );
  const token = fc.record({
    tokenName: fc.constantFrom('$a', '$a-b', '$7', '$value', '$type', '$__proto__', '$é'),
    tokenValue: fc
      .oneof(
        fc.string(),
        fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join('')),
      )
      .filter(isSingleCssValue),
  });
  fc.assert(
    fc.property(fc.array(token), (tokens) => {
      expect(importTokens([{ name, text: write(tokens) }]).tokens).toEqual(tokens);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a value edited after an export wins over the recorded one', () => {
  const json = JSON.parse(exportDtcg([{ tokenName: '$a', tokenValue: '2px' }]));
  json.a.$value.value = 3;
  expect(read(json).values).toEqual({ $a: '3px' });
});

test('an alpha beside a colour is kept, and one out of range is reported', () => {
  const { values, problems } = read({
    $type: 'color',
    ink: { $value: '#102030' },
    scrim: { $value: '#102030', alpha: 0.4 },
    shade: { $value: '{ink}', alpha: 0.1 },
    clear: { $value: red, alpha: 0 },
    wrong: { $value: '#102030', alpha: 40 },
  });
  expect(values).toEqual({
    $ink: '#102030',
    $scrim: 'rgb(from #102030 r g b / 0.4)',
    $shade: 'rgb(from $ink r g b / 0.1)',
    $clear: 'rgba(255, 0, 0, 0)',
  });
  expect(problems).toEqual([expect.stringContaining('not a number from 0 to 1.')]);
});

test('a line height that names a number of pixels gets its unit', () => {
  const $value = { fontFamily: 'Andika', fontSize: '16', lineHeight: '{leading}' };
  const { values } = read({
    leading: { ...base, $value: 24 },
    note: { $type: 'typography', $value },
  });
  expect(values.$note).toBe('16px/calc($leading * 1px) Andika');
});

test('names keep their vowel signs, through an export too', () => {
  const colours = {
    पीला: { $value: '#f5c211' },
    पीली: { $value: '#f9f06b' },
    बटन: { $value: '{रंग.पीला}' },
  };
  const { tokens, problems } = importTokens([fileOf({ रंग: { $type: 'color', ...colours } })]);
  expect(problems).toEqual([]);
  expect(tokens.map(Object.values)).toEqual([
    ['$रंग-पीला', '#f5c211'],
    ['$रंग-पीली', '#f9f06b'],
    ['$रंग-बटन', '$रंग-पीला'],
  ]);
  expect(importTokens([{ name: 'a.css', text: exportCss(tokens) }]).tokens).toEqual(tokens);
});
