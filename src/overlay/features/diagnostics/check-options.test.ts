import { expect, test } from 'vitest';
import { createPageStore } from '../../../runtime/index.ts';
import { checkOptions } from './check-options.ts';

const mount = () => {};

test('options that are right, absent or null raise nothing', () => {
  const options = {
    app: undefined,
    catalogue: null,
    host: createPageStore(),
    operations: { saveEdits: { path: '/save', access: ['write'] }, listApps: false },
    panels: [{ key: 'mine', title: 'Mine', mount }],
  };
  expect(checkOptions(options, ['scopes'])).toEqual([]);
});

test.each([
  [{ apiURL: '' }, 'apiURL is not known. Did you mean apiUrl?'],
  [{ catalog: '' }, 'catalog is not known. Did you mean catalogue?'],
  [{ constructor: 1 }, 'constructor is not known.'],
  [{ inset: 'no' }, 'inset must be a boolean, not "no".'],
  [{ catalogue: [] }, 'catalogue must be a string or a function, not a list.'],
  [{ mode: 'Draft' }, 'mode must be one of live, draft, preview, not "Draft".'],
  [
    { operations: { saveEdit: false } },
    'operations.saveEdit is not known. Did you mean saveEdits?',
  ],
  [
    { operations: { saveEdits: '/a' } },
    'operations.saveEdits must be a boolean or an object, not "/a".',
  ],
  [{ documents: {} }, 'documents.path is missing.'],
  [{ routes: { toPath: mount } }, 'routes.toAddress is missing.'],
  [{ host: { ...createPageStore(), preview: 1 } }, 'host.preview must be a function, not 1.'],
  [{ panels: [null] }, 'panels[0] must be an object, not null.'],
  [{ panels: [{ key: 'scopes', title: 'A', mount }] }, 'panels: the key "scopes" is taken.'],
  [{ host: createPageStore(), routes: {} }, expect.stringContaining('routes is ignored')],
])('%o is named', (options, message) => {
  expect(checkOptions(options, ['scopes'])).toEqual([message]);
});
