import { expect, test } from 'vitest';
import released from './released-exports.json' with { type: 'json' };

const ENTRIES = {
  index: () => import('../loader/index.ts'),
  model: () => import('./model/public.ts'),
  runtime: () => import('./runtime/index.ts'),
  react: () => import('./runtime/react/index.ts'),
  server: () => import('./server/index.ts'),
};

// Most of the model is public through `export *`, so a name that nothing here uses may still be a host's.
test.each(Object.keys(ENTRIES))('the %s entry has every name that was released', async (name) => {
  const entry = await ENTRIES[name]();
  expect(released[name].filter((exported) => !(exported in entry))).toEqual([]);
});
