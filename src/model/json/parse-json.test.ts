import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './parse-json.ts';

const value = { title: 'Lección\u00a01 ```', steps: [1, null] };
const json = JSON.stringify(value, null, 2);

test.each([
  ['a byte-order mark', `\ufeff${json}`],
  ['CRLF', json.replaceAll('\n', '\r\n')],
  ['stray whitespace', `\n\t ${json}\u200b \n\n`],
  ['no-break spaces as indentation', json.replaceAll('  ', '\u00a0\u00a0')],
  ['a code fence', `\`\`\`json\r\n${json}\r\n\`\`\`\r\n`],
])('%s changes nothing', (_, text) => {
  expect(parseJson(text)).toEqual({ value });
});

test.each([
  ['', 'Line 1, column 1: A value is missing.'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'Line 3, column 3: A comma is missing.'],
  ['```json\n{"a": 1,}\n```', 'Line 2, column 9: A name in double quotes is missing'],
  ['\ufeff{“a”: 1}', 'Line 1, column 2: This is not JSON.'],
  ['{"a": 1} // one', 'Line 1, column 10: JSON cannot hold comments.'],
  ['{"a": {"a": 1}, "a": 2}', 'Line 1, column 17: "a" is given twice.'],
  ['[12345678901234567891]', 'Line 1, column 2: This number is too long'],
  ['[1e999]', 'Line 1, column 2: This number is too long'],
  ['['.repeat(100_000), 'This is nested too deeply.'],
])('fault %# says where and why', (text, error) => {
  expect(parseJson(text).error).toContain(error);
});

test('it reads whatever JSON.stringify writes, and never throws when that is damaged', () => {
  fc.assert(
    fc.property(fc.json(), fc.nat(), fc.string({ maxLength: 2 }), (text, at, damage) => {
      expect(parseJson(text)).toEqual({ value: JSON.parse(text) });
      const cut = at % text.length;
      expect(() => parseJson(text.slice(0, cut) + damage + text.slice(cut + 1))).not.toThrow();
    }),
    { seed: 3, numRuns: 1000 },
  );
});
