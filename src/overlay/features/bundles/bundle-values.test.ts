import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPayload, toValues } from './bundle-values.ts';

const blank = toValues(undefined, 'app');

test('course ids pasted from a spreadsheet give the same parts as a clean list', () => {
  const padding = fc.constantFrom('', ' ', '\t', '\u00a0', '"');
  const row = fc.tuple(fc.uuid(), padding, fc.constantFrom('\n', '\r\n', '\r', '\r\n \r\n'));
  fc.assert(
    fc.property(fc.uniqueArray(row, { selector: ([id]) => id }), (rows) => {
      const pasted = rows.map(([id, pad, end]) => pad + id + pad + end).join('');
      const courses = `\ufeff${pasted}${pasted.toUpperCase()}`;
      expect(toPayload({ ...blank, media_group_ids: ['g'], courses }).part_guids).toEqual([
        'g',
        ...rows.map(([id]) => id),
      ]);
    }),
    { seed: 7 },
  );
});

test('an edit resends the courses as they are, and drops the regions with the US', () => {
  const sku = {
    countries: [{ country_code: 'US' }],
    regions: [{ country_code: 'US', region_id: 'US-OR' }],
    parts: [
      { id: 'odd, but stored', type: 'Course' },
      { id: 'g', type: 'Media Group' },
    ],
  };
  const values = toValues(sku, 'app');
  expect(toPayload(values, sku).regions).toEqual(sku.regions);
  expect(toPayload({ ...values, countries: ['CA'], media_group_ids: ['h'] }, sku)).toMatchObject({
    regions: [],
    part_guids: ['h', 'odd, but stored'],
  });
});
