import { expect, test } from 'vitest';
import { FAMILY_RULES, MEDIA_GROUP_RULES, SKU_COUNTRIES, SKU_RULES } from './product-rules.ts';
import { checkRecord } from './record-rules.ts';

test.each([
  ["a family's name", FAMILY_RULES, 'name', 500],
  ["a media group's name", MEDIA_GROUP_RULES, 'name', 200],
  ["a media group's friendly name", MEDIA_GROUP_RULES, 'friendly_name', 200],
  ["a bundle's name", SKU_RULES, 'name', 200],
  ["a bundle's description", SKU_RULES, 'description', 2000],
  ["a bundle's comment", SKU_RULES, 'comment', 2000],
])('%s is held to its length', (_name, rules, field, max) => {
  const fits = (length) => checkRecord(rules, { [field]: 'a'.repeat(length) }).length === 0;
  expect([1, 2, max, max + 1].map(fits)).toEqual([false, true, true, false]);
});

test.each([
  [MEDIA_GROUP_RULES, 'Product is required.'],
  [SKU_RULES, 'App is required.'],
])('a record of no app is refused (%#)', (rules, message) => {
  expect(checkRecord(rules, { product_id: '' })).toEqual([{ path: ['product_id'], message }]);
});

test('countries are sent by the codes that other backends know', () => {
  expect(SKU_COUNTRIES.map(({ code }) => code)).toEqual(['US', 'CA', 'GB', 'GLOBAL']);
});
