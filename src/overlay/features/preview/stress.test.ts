import { expect, test } from 'vitest';
import { catalogue as demo } from '../../../../mocks/app/catalogue/index.ts';
import { validateSettings } from '../../../model/components/schemas/validate-settings.ts';
import { plainTextOf, walk, withFreshIds } from '../../../model/index.ts';
import { STRESS_CASES, stress } from './stress.ts';

const [long, empty, rightToLeft, lowest, highest] = STRESS_CASES;
const properties = {
  bounded: { type: 'integer', minimum: 2, exclusiveMaximum: 10 },
  open: { type: 'number' },
  level: { enum: [3, 1, 2] },
  fixed: { type: 'integer', readOnly: true },
  look: { type: 'group', properties: { caption: { type: 'string', maxLength: 4 } } },
  href: { type: 'string', format: 'uri' },
  marks: { type: 'array', items: { type: 'integer', maximum: 5 } },
};
const catalogue = new Map([['Box', { settings: { properties }, text: { title: {}, body: {} } }]]);
const paragraph = {
  type: 'paragraph',
  content: [{ type: 'text', text: 'Hi', marks: [{ type: 'bold' }] }],
};
const box = {
  id: 'a',
  settings: { component: 'Box', fixed: 7, marks: [1] },
  text: { body: { format: 'proseMirror', doc: { type: 'doc', content: [paragraph] } } },
};
const under = (stressCase) =>
  stress({ ...box, slotMap: { items: [box] } }, stressCase, catalogue).slotMap.items[0];

test('numbers go to the limits that the schema gives', () => {
  expect(under(lowest).settings).toEqual({
    ...box.settings,
    bounded: 2,
    open: 0,
    level: 1,
    marks: [0],
  });
  expect(under(highest).settings).toEqual({
    ...box.settings,
    bounded: 9,
    open: 9999,
    level: 3,
    marks: [5],
  });
});

test('every text changes, set or not, and rich text keeps its marks', () => {
  expect(under(long).settings).toEqual({ ...box.settings, caption: 'This' });
  expect(under(long).text.title.length).toBeGreaterThan(200);
  expect(Object.values(under(empty).text).map(plainTextOf)).toEqual(['', '']);
  expect(under(rightToLeft).text.body.doc.content[0].content[0]).toMatchObject({
    text: expect.stringMatching(/^\p{Script=Arabic}/u),
    marks: [{ type: 'bold' }],
  });
});

test("no case breaks the schema of any of the demo's examples", () => {
  const byId = new Map(demo.map((definition) => [definition.id, definition]));
  const examples = demo.flatMap(({ examples = [] }) =>
    examples.map(({ node }) => withFreshIds(node)),
  );
  for (const stressCase of STRESS_CASES) {
    for (const node of examples.flatMap((example) => [
      ...walk(stress(example, stressCase, byId)),
    ])) {
      const { component, ...settings } = node.settings;
      expect([component, validateSettings(byId.get(component).settings ?? {}, settings)]).toEqual([
        component,
        [],
      ]);
    }
  }
});
