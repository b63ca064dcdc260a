import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient, operations } from './index.ts';

const withoutNames = (call) => call.replace(/\{\w+\}/g, '{}');
const offered = Object.values(operations).map(({ method, path }) =>
  withoutNames(`${method} ${path}`),
);

// Other backends answer these, so each is fixed, down to its trailing slash.
test.each([
  'GET /v1/languages/',
  'GET /v1/media_groups/service_usage_rights/{id}',
  'GET /v1/media_groups/',
  'GET /v1/media_groups/{id}',
  'POST /v1/media_groups',
  'PATCH /v1/media_groups/{id}',
  'GET /v1/assets/types',
  'GET /v1/assets/types/{id}/subtypes',
  'GET /v1/users/me/permissions',
  'GET /v1/users/me/groups',
  'POST /v1/pages',
  'GET /v1/pages/{id}',
  'POST /v1/asset_slugs/create',
  'PATCH /v1/asset_slugs/{id}',
  'DELETE /v1/asset_slugs/{id}',
  'GET /v1/assets/{id}/versions',
  'GET /v1/assets/{id}/version/{version}',
  'POST /v1/assets/{id}/version/{version}/save',
  'POST /v1/subtrees/log-download/{id}',
  'GET /v1/subtrees/',
  'GET /v1/subtrees/{id}',
  'POST /v1/subtrees/',
  'PATCH /v1/subtrees/{id}',
  'GET /v1/product_skus/',
  'GET /v1/product_skus/{id}',
  'POST /v1/product_skus',
  'PATCH /v1/product_skus/{id}',
  'GET /v1/countries/US/regions',
])('the table has %s', (call) => {
  expect(offered).toContain(withoutNames(call));
});

test('a download is logged with credentials and the token', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({}));
  onTestFinished(() => fetch.mockRestore());
  const client = createClient({ apiUrl: 'http://api.test', getToken: () => 'abc' });
  await client.call('logSubtreeDownload', { id: 'x' });

  const sent = new Request(...fetch.mock.calls[0]);
  expect([sent.credentials, sent.headers.get('Authorization')]).toEqual(['include', 'Bearer abc']);
});

const NOT_OFFERED = "This app's backend does not offer this feature.";

test.each([
  ['findText', 404, 'Not Found', NOT_OFFERED],
  ['listUsages', 404, '{}', NOT_OFFERED],
  ['readDraft', 501, '', NOT_OFFERED],
  ['readTheme', 404, '', 'The server answered 404.'],
  ['readPageSources', 404, '', 'The server answered 404.'],
  ['listUsages', 404, '{ "meta": { "message": "It is gone." } }', 'It is gone.'],
])('%s, answered %i with "%s", says: %s', async (name, status, body, message) => {
  const client = createClient({ fetch: async () => new Response(body, { status }) });
  await expect(client.call(name, { id: 'x' })).rejects.toMatchObject({ status, message });
});
