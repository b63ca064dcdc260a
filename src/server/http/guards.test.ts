import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { operations } from '../../api/index.ts';
import { BUILT_IN_ENTRIES } from '../../overlay/features/launcher/built-in-entries.ts';
import { EVERY_PERMISSION } from '../admin/users/every-permission.ts';
import { createApp, listen } from '../index.ts';
import { SECRET, startTestServer } from '../testing/test-server.ts';

const { db, call, tokenOf, stored, storedNode } = await startTestServer();

/** A way to ask an app with these options. It answers the status and the message. */
function appWith(options) {
  const app = createApp({ db, identity: { secret: SECRET }, ...options });
  return async (
    token,
    path = '/v1/users/me',
    { method = 'GET', headers = {}, from = '192.0.2.1' } = {},
  ) => {
    const bearer = token && { Authorization: `Bearer ${await token}` };
    const bindings = { incoming: { socket: { remoteAddress: from } } };
    const reply = await app.request(path, { method, headers: { ...bearer, ...headers } }, bindings);
    return {
      status: reply.status,
      headers: reply.headers,
      message: (await reply.json()).meta.message,
    };
  };
}

describe('published keys', async () => {
  const [ours, foreign] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
  const keys = [{ ...(await exportJWK(ours.publicKey)), kid: 'one' }];
  const keyServer = await listen(0, '127.0.0.1');
  keyServer.serve(({ url }) =>
    url.endsWith('/keys') ? Response.json({ keys }) : new Response('', { status: 500 }),
  );
  afterAll(() => keyServer.close());

  const claims = { sub: 'u1', iss: 'idp', aud: 'staff', exp: Math.floor(Date.now() / 1000) + 3600 };
  const sign = (changes?, header?, key = ours.privateKey) =>
    new SignJWT({ ...claims, ...changes })
      .setProtectedHeader({ alg: 'ES256', kid: 'one', ...header })
      .sign(key);
  const askWithKeysAt = (path) =>
    appWith({
      identity: {
        jwksUrl: `http://127.0.0.1:${keyServer.port}${path}`,
        issuer: 'idp',
        audience: 'staff',
      },
    });

  test.each([
    ['a sound token', 200, () => sign()],
    ['another audience', 401, () => sign({ aud: 'pupils' })],
    ['another issuer', 401, () => sign({ iss: 'other' })],
    ['an expired token', 401, () => sign({ exp: 1 })],
    ['no expiry', 401, () => sign({ exp: undefined })],
    ['another key', 401, () => sign({}, {}, foreign.privateKey)],
    ['an unknown key', 401, () => sign({}, { kid: 'two' })],
    ['an HMAC token', 401, () => sign({}, { alg: 'HS256' }, Buffer.from(SECRET))],
    ['an unsigned token', 401, () => new UnsecuredJWT(claims).encode()],
  ])('%s is a %i', async (_, status, token) => {
    expect((await askWithKeysAt('/keys')(token())).status).toBe(status);
  });

  test('a key server that is down signs nobody out, and pupils read on', async () => {
    const ask = askWithKeysAt('/down');
    expect(await ask(sign())).toMatchObject({
      status: 503,
      message: expect.stringMatching(/keys/),
    });
    expect((await ask(undefined, '/v1/composed_page?path=/')).status).toBe(200);
  });
});

describe('the rate limit', () => {
  const PAGE = '/v1/composed_page?path=/';

  test('counts staff one by one and pupils by address, and names itself', async () => {
    const ask = appWith({ rateLimits: { perUser: 1, perAddress: 2 } });
    expect((await ask(tokenOf('editor'))).status).toBe(200);
    const refused = await ask(tokenOf('editor'));
    expect(refused).toMatchObject({
      status: 429,
      message: 'The rate limit is 1 requests a minute for each user.',
    });
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);

    const replies = [
      await ask(undefined, PAGE),
      await ask('a bad token'),
      await ask(undefined, PAGE),
      await ask(undefined, PAGE, { from: '192.0.2.2' }),
      await ask(tokenOf('qa')),
      await ask(undefined, '/healthz'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 401, 429, 200, 200, 200]);
  });

  test.each([
    [undefined, ['a', 'b', 'a, proxy'], [200, 200, 429]],
    [1, ['a', 'b', 'made up, a'], [200, 200, 429]],
    [0, ['a', 'b'], [200, 429]],
  ])('behind %s proxies, counts the addresses %j as %j', async (proxies, forwarded, expected) => {
    const ask = appWith({ rateLimits: { perUser: 1, perAddress: 1, proxies } });
    const statuses = [];
    for (const addresses of forwarded) {
      statuses.push(
        (await ask(undefined, PAGE, { headers: { 'X-Forwarded-For': addresses } })).status,
      );
    }
    expect(statuses).toEqual(expected);
  });
});

test('read-only mode refuses every write but presence by name, and no read', async () => {
  const ask = appWith({ readOnly: true });
  for (const [name, { method, path, kind, isStream }] of Object.entries(operations)) {
    if (isStream) continue;
    const { status, message = '' } = await ask(tokenOf('admin'), path.replace(/\{\w+\}/g, 'x'), {
      method,
    });
    const isRefused = status === 503 && message.includes('read-only');
    expect(isRefused, name).toBe(kind !== 'read' && name !== 'announcePresence');
  }
});

test('the log names the request and the user, and holds no token', async () => {
  const log = { info: vi.fn(), error: vi.fn() };
  const token = await tokenOf('qa');
  await appWith({ log })(token, `/v1/users/me?access_token=${token}`);
  expect(log.info.mock.calls).toEqual([
    [
      { method: 'GET', path: '/v1/users/me', status: 200, user: 'qa', ms: expect.any(Number) },
      'request',
    ],
  ]);
});

test("every permission includes those of the launcher's tools", () => {
  expect(EVERY_PERMISSION).toEqual(
    expect.arrayContaining(BUILT_IN_ENTRIES.flatMap(({ permissions = [] }) => permissions)),
  );
});

const save = (edits) =>
  call('editor', 'POST', '/v1/edits', { steps: [{ id: 's', label: '', edits }] });
const create = (tree, id = 'new') => ({
  op: 'create',
  section: { id, product_id: 'brightpath', title: 'New', tree },
});
const times = (length, make) => Array.from({ length }, (_, index) => make(`n${index}`));
const chain = (depth) =>
  times(depth, (id) => ({ id })).reduce((child, node) => ({
    ...node,
    slotMap: { items: [child] },
  }));
const row = (count) => ({ id: 'root', slotMap: { items: times(count - 1, (id) => ({ id })) } });

test.each([
  ['depth', [create(chain(64))], [create(chain(65))], 422, 'at most 64 nodes deep'],
  ['nodes', [create(row(50_000))], [create(row(50_001))], 422, 'at most 50000 nodes'],
  ['edits', [create(null)], times(10_001, (id) => create(null, id)), 413, 'at most 10000 edits'],
])('a save past the limit on %s is refused by name', async (_, within, past, status, limit) => {
  const refused = await save(past);
  expect([refused.status, refused.body.meta.message]).toEqual([
    status,
    expect.stringContaining(limit),
  ]);
  expect((await save(within)).status).toBe(200);
});

test.each(['__proto__', 'constructor'])('%s is a key like any other', async (key) => {
  const document = { [key]: { polluted: true } };
  const tree = {
    id: key,
    settings: document,
    theme: document,
    text: { [key]: 'Hello' },
    slotMap: { [key]: [] },
  };
  const saved = await save([
    create(tree, key),
    { op: 'insert', at: { asset: 'about', before: null }, item: { id: key } },
    {
      op: 'insert',
      at: { asset: key, slot: { node: key, name: key }, before: null },
      item: { id: 'child' },
    },
    { op: 'set', asset: key, node: 'child', path: [key, 'prototype', 'polluted'], to: true },
    { op: 'set', asset: 'about', path: ['extended_data', 'settings', key, 'polluted'], to: true },
  ]);
  const published = await call('editor', 'PATCH', '/v1/assets/about/public_info', {
    public_info: document,
  });
  const page = await call(undefined, 'GET', `/v1/composed_page?path=/about&${key}=x`);
  expect([saved.status, published.status, page.status]).toEqual([200, 200, 200]);

  expect({}.polluted).toBeUndefined();
  expect(JSON.stringify(await storedNode(key, 'child'))).toBe(
    `{"id":"child","${key}":{"prototype":{"polluted":true}}}`,
  );
  expect(Object.keys((await stored('about')).public_info)).toContain(key);
  expect(JSON.stringify(page.body)).toContain(`"text":{"${key}":"Hello"}`);
});
