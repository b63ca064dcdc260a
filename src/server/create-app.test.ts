import { SignJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { operations } from '../api/index.ts';
import { SECRET, startTestServer } from './testing/test-server.ts';

const { call, db } = await startTestServer();

const table = Object.entries(operations);
const everyPermission = [
  ...new Set(table.flatMap(([, { access }]) => (Array.isArray(access) ? access : []))),
];
const sampleOf = (path) => path.replace(/\{\w+\}/g, 'x');

describe.each(table)('%s', (name, { method, path, access, alsoAdmits = [] }) => {
  const needs = Array.isArray(access) ? access : [];
  const send = (user) => call(user, method, sampleOf(path), method === 'GET' ? undefined : {});

  async function sendHolding(permissions) {
    await db.deleteFrom('user_permissions').where('user_id', '=', 'newcomer').execute();
    const rows = permissions.map((permission) => ({ user_id: 'newcomer', permission }));
    if (rows.length > 0) await db.insertInto('user_permissions').values(rows).execute();
    return send('newcomer');
  }

  /** Past the check of access, a made-up id or an empty body may still be refused. */
  function expectLetIn({ status, body }) {
    expect([200, 400, 404, 422]).toContain(status);
    expect(body?.meta.message ?? '').not.toMatch(/^There is nothing at/);
  }

  test('has the access that it declares', async () => {
    const answering = table.find(
      ([, other]) =>
        other.method === method &&
        new RegExp(`^${other.path.replace(/\{\w+\}/g, '[^/]+')}$`).test(sampleOf(path)),
    );
    expect(answering[0], 'no earlier route takes its requests').toBe(name);

    if (access === 'public') return expectLetIn(await send(undefined));
    expect((await send(undefined)).status).toBe(401);
    if (needs.length === 0) return expectLetIn(await sendHolding([]));

    const allOthers = everyPermission.filter(
      (permission) => ![...needs, ...alsoAdmits].includes(permission),
    );
    for (const held of [[], allOthers]) {
      const { status, body } = await sendHolding(held);
      expect([status, body.meta.message]).toEqual([
        403,
        `This needs the ${needs.join(' or ')} permission.`,
      ]);
    }
    for (const permission of [...needs, ...alsoAdmits])
      expectLetIn(await sendHolding([permission]));
  });
});

test('no write is public', () => {
  expect(table.filter(([, { kind, access }]) => kind !== 'read' && access === 'public')).toEqual(
    [],
  );
});

describe('identity', () => {
  const sign = (claims, secret = SECRET) =>
    new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(new TextEncoder().encode(secret));
  const later = Math.floor(Date.now() / 1000) + 3600;
  const me = async (token) =>
    call(undefined, 'GET', '/v1/users/me', undefined, { Authorization: `bearer ${await token}` });

  test('comes from the token', async () => {
    const { body } = await me(sign({ sub: 'u1', name: 'Zoë', exp: later }));
    expect(body.user).toEqual({ id: 'u1', username: 'u1', full_name: 'Zoë' });
  });

  test.each([
    [
      'signed with another secret',
      sign({ sub: 'admin', exp: later }, 'another secret'),
      /signature/,
    ],
    ['that has expired', sign({ sub: 'admin', exp: 1 }), /expired/],
    ['that never expires', sign({ sub: 'admin' }), /"exp"/],
    ['without a user', sign({ exp: later }), /"sub"/],
    ['that is no JWT', 'nonsense', /not valid/],
  ])('a token %s is refused with the cause', async (_, token, cause) => {
    const { status, body } = await me(token);
    expect([status, body.meta.valid]).toEqual([401, false]);
    expect(body.meta.message).toMatch(cause);
  });

  test('permissions come from the database', async () => {
    const { body } = await call('designer', 'GET', '/v1/users/me/permissions');
    expect(Object.keys(body.permissions)).toEqual(['content.edit', 'themes.edit']);
  });
});

describe('bad input', () => {
  const set = (fields) => ({
    steps: [
      {
        id: 's',
        label: '',
        edits: [{ op: 'set', asset: 'about', path: ['extended_data', 'x'], ...fields }],
      },
    ],
  });

  test.each([
    ['broken JSON', '{"steps": [', 400, /not valid JSON/],
    ['a list', '[]', 400, /must be a JSON object/],
    ['a missing field', {}, 400, /^steps: .*expected array/],
    ['an unknown op', set({ op: 'explode' }), 400, /^steps\.0\.edits\.0\.op: /],
    ['a NUL', set({ to: 'a\0b' }), 400, /steps\.0\.edits\.0\.to: holds a NUL/],
    ['half an emoji', set({ to: '\ud83d' }), 400, /broken character/],
    [
      'endless nesting',
      `{"steps":${'['.repeat(5000)}${']'.repeat(5000)}}`,
      400,
      /at most 256 levels/,
    ],
    ['too large a body', set({ to: 'x'.repeat(17 * 2 ** 20) }), 413, /at most 16 MB/],
    ['an unknown id', set({ asset: 'nope', to: 1 }), 409, /no asset with the id "nope"/],
  ])('%s is refused with its cause', async (_, body, status, cause) => {
    const reply = await call('editor', 'POST', '/v1/edits', body);
    expect(reply.status).toBe(status);
    expect(reply.body.meta.message).toMatch(cause);
  });

  test('a byte-order mark and CRLF change nothing', async () => {
    const text = `\ufeff${JSON.stringify(set({ to: 1 }), null, 2).replaceAll('\n', '\r\n')}`;
    expect((await call('editor', 'POST', '/v1/edits', text)).body.assets[0].extended_data.x).toBe(
      1,
    );
  });

  test('an unknown path is named', async () => {
    expect((await call('admin', 'GET', '/v1/nothing')).body.meta.message).toBe(
      'There is nothing at GET /v1/nothing.',
    );
  });
});

test('only listed origins may read replies', async () => {
  const allowed = async (Origin) =>
    (await call(undefined, 'GET', '/healthz', undefined, { Origin })).headers.get(
      'Access-Control-Allow-Origin',
    );
  expect([await allowed('https://host.test'), await allowed('https://other.test')]).toEqual([
    'https://host.test',
    null,
  ]);
});
