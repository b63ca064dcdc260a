// What does not compile is in docs/guides/components.md, whose samples the compiler checks.
import { expect, test } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { validateSettings } from '../../model/public.ts';
import { defineComponent } from './define-component.ts';
import * as forClients from './index.ts';
import * as forServers from './react-server.ts';

const named = { id: 'Tip', title: 'Tip', category: 'Content' };

test('a declaration gives a plain definition, with whatever else it holds', () => {
  const rest = { text: { words: { title: 'Words' } }, checks: [{ message: 'No' }], later: true };
  const tip = defineComponent({
    ...named,
    ...rest,
    settings: z.object({ size: z.number().max(3).default(2).meta({ title: 'Size' }) }),
    examples: [{ title: 'Big', node: { settings: { size: 3 } } }],
  });
  expect(JSON.parse(JSON.stringify(tip))).toEqual({
    ...named,
    ...rest,
    settings: expect.objectContaining({
      properties: { size: { type: 'number', maximum: 3, default: 2, title: 'Size' } },
    }),
    examples: [{ title: 'Big', node: { settings: { component: 'Tip', size: 3 } } }],
  });
  expect(validateSettings(tip.settings, { size: 4 })).toHaveLength(1);
  expect(defineComponent(named)).toEqual(named);
});

test('any Standard JSON Schema will do, and one that gives none is named', () => {
  const settings = { '~standard': { jsonSchema: { input: ({ target }) => ({ title: target }) } } };
  expect(defineComponent({ ...named, settings }).settings).toEqual({ title: 'draft-07' });
  for (const wrong of [mini.object({}), z.object({ day: z.date() }), { type: 'object' }])
    expect(() => defineComponent({ ...named, settings: wrong })).toThrow('settings of Tip');
});

test('Server Components get the same exports', () => {
  expect(Object.keys(forServers).sort()).toEqual(Object.keys(forClients).sort());
});
