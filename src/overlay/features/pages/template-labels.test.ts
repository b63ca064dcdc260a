import { expect, test } from 'vitest';
import { newAsset } from '../../../model/index.ts';
import { stateLabel } from './template-labels.ts';

const page = (id, subtype, template) =>
  newAsset({
    id,
    product_id: 'app',
    title: subtype,
    type: 'page',
    subtype,
    extended_data: { settings: { template } },
  });
const templates = [page('abcdefghij', 'Lesson', true)];

test.each([
  ['Lesson', true, 'Marked as Template'],
  ['Lesson', null, 'Auto - Lesson'],
  ['Unit', undefined, 'Auto-Select (no template)'],
  ['Lesson', false, 'Ingoring Templates'],
  ['Unit', { id: 'abcdefghij', label: 'Its old name' }, 'Lesson (abcdef)'],
  ['Unit', { id: 'gone', label: 'Its old name' }, 'Its old name'],
])('a %s page with the setting %j reads "%s"', (subtype, setting, label) => {
  const auto = templates.find((template) => template.subtype.name === subtype);
  expect(stateLabel(page('p', subtype, setting), templates, auto)).toBe(label);
});
