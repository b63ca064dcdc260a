import { expect, test } from 'vitest';
import { page } from '../../../model/testing/builders.ts';
import { pickFields, shownFields } from './fields.ts';

test('update dates are neither listed nor shown, at any depth', () => {
  expect(shownFields(['last_update_date_utc', 'title'])).toEqual(['title']);

  const asset = page('p', [], { settings: { update_date: 1, wide: true }, update_date: 2 });
  expect(pickFields(asset, ['extended_data', 'update_date'])).toEqual({
    extended_data: { settings: { wide: true } },
  });
});
