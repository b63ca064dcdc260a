import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { operations } from '../../src/api/index.ts';
import { expect, test } from '../support/test.ts';

const document = JSON.parse(
  readFileSync(new URL('../../dist/openapi.json', import.meta.url), 'utf8'),
);

const READS = {
  '/v1/composed_page': '?path=/lesson/fractions',
  '/v1/composed_page/sources': '?path=/lesson/fractions',
  '/v1/pages/{id}': 'fractions',
  '/v1/assets/{id}/versions': 'fractions',
  '/v1/themes': '',
  '/v1/subtrees/': '?text=fractions',
  '/v1/product_skus/{id}': 'brightpath-school',
  '/v1/users/me/permissions': '',
};

test("the OpenAPI file has every operation, and describes the server's real replies", async ({
  request,
}) => {
  const described = Object.values(document.paths).flatMap(Object.values);
  expect(described.map(({ operationId }) => operationId).sort()).toEqual(
    Object.keys(operations).sort(),
  );
  expect(described.filter((operation) => !operation['x-acetate-optional'])).toHaveLength(5);

  const { token } = await (await request.post('/demo/sign-in', { data: { user: 'admin' } })).json();
  for (const [path, given] of Object.entries(READS)) {
    const url = path.includes('{id}') ? path.replace('{id}', given) : path + given;
    const reply = await (
      await request.get(url, { headers: { Authorization: `Bearer ${token}` } })
    ).json();
    const { schema } = document.paths[path].get.responses[200].content['application/json'];
    const validator = new Validator(
      structuredClone({ ...schema, components: document.components }),
      '2020-12',
    );
    expect(validator.validate(reply).errors, path).toEqual([]);
    expect(validator.validate({ meta: reply.meta }).valid, path).toBe(false);
  }
});
