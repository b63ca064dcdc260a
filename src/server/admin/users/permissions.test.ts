import { beforeEach, describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';
import { EVERY_PERMISSION } from './every-permission.ts';
import { grant } from './permissions.ts';

const { call, db } = await startTestServer();

const [OWN, OTHER] = ['story-trail', 'number-nook'];
const MANAGE = 'access.manage';

// `qa` administers Story Trail and nothing else. `admin` has everything everywhere.
beforeEach(() => grant(db, 'qa', EVERY_PERMISSION, OWN));

const post = (user, path, body?) => call(user, 'POST', `/v1${path}`, body);
const read = async (user, path) => (await call(user, 'GET', `/v1${path}`)).body;
const outcome = async (calling) => {
  const { status, body } = await calling;
  return status === 200 ? 'done' : `${status} ${body.meta.message}`;
};
const needs = (permission, place) => `403 This needs the ${permission} permission for ${place}.`;

test('the map says where a permission holds, and a grant for all apps lifts the limit', async () => {
  await grant(db, 'qa', ['content.edit'], OTHER);
  await grant(db, 'qa', ['themes.edit']);
  const { permissions } = await read('qa', '/users/me/permissions');
  expect([permissions['content.edit'], permissions['themes.edit']]).toEqual([
    { granted_date: expect.any(String), only_in_apps: [OTHER, OWN] },
    { granted_date: expect.any(String) },
  ]);
});

describe('an administrator of one app', () => {
  const bundle = (product_id) => ({
    name: 'Spring',
    status_id: 1,
    product_id,
    countries: [{ country_code: 'CA' }],
    regions: [],
    part_guids: [],
  });
  const newBundle = async (app) =>
    (await post('admin', '/product_skus', bundle(app))).body.product_sku.id;
  const group = { name: 'Spring', friendly_name: 'Spring', sales_type_id: 1, is_active: true };
  const groupOf = { [OWN]: 'story-trail-picture-books', [OTHER]: 'number-nook-grade-1-data' };
  const config = (app) => ({ config: { 'platform-identity': app, motto: 'Onward' } });

  test.each([
    ['creates a bundle', 'catalog.edit', (app) => post('qa', '/product_skus', bundle(app))],
    [
      'moves a bundle out',
      'catalog.edit',
      async (app) => call('qa', 'PATCH', `/v1/product_skus/${await newBundle(app)}`, bundle(OWN)),
    ],
    [
      'moves a bundle in',
      'catalog.edit',
      async (app) => call('qa', 'PATCH', `/v1/product_skus/${await newBundle(OWN)}`, bundle(app)),
    ],
    [
      'creates a media group',
      'catalog.edit',
      (product_id) => post('qa', '/media_groups', { ...group, product_id }),
    ],
    [
      'changes a media group',
      'catalog.edit',
      (app) => call('qa', 'PATCH', `/v1/media_groups/${groupOf[app]}`, group),
    ],
    ['saves the config', 'apps.configure', (app) => post('qa', `/apps/${app}/config`, config(app))],
    ['resets the config', 'apps.configure', (app) => post('qa', `/apps/${app}/config/reset`)],
  ])('%s there, and in no other', async (_, permission, write) => {
    expect([await outcome(write(OWN)), await outcome(write(OTHER))]).toEqual([
      'done',
      needs(permission, 'Number Nook'),
    ]);
  });

  test('cannot take back a bundle that has moved by sending its creation again', async () => {
    const create = () =>
      call('qa', 'POST', '/v1/product_skus', bundle(OWN), { 'Idempotency-Key': 'once' });
    const { id } = (await create()).body.product_sku;
    await call('admin', 'PATCH', `/v1/product_skus/${id}`, bundle(OTHER));
    expect(await outcome(create())).toBe(needs('catalog.edit', 'Number Nook'));
  });

  test('changes no family, since one belongs to no app', async () => {
    const { id } = (await post('admin', '/app_families', { name: 'Maths' })).body.family;
    const name = { name: 'Mine' };
    expect([
      await outcome(post('qa', '/app_families', name)),
      await outcome(call('qa', 'PATCH', `/v1/app_families/${id}`, name)),
      await outcome(post('newcomer', '/app_families', name)),
    ]).toEqual([
      needs('catalog.edit', 'all apps'),
      needs('catalog.edit', 'all apps'),
      '403 This needs the catalog.edit permission.',
    ]);
  });
});

describe('access', () => {
  const tool = { id: 'edit', title: 'Content editing', permissions: ['content.edit'] };
  const ask = async (app?) =>
    (await post('newcomer', '/access_requests', { tool, app })).body.request.id;
  const approve = (user, id) =>
    outcome(post(user, `/access_requests/${id}/approve`, { permission: 'content.edit' }));
  const revoke = (user, user_id, permission, app?) =>
    outcome(post(user, '/access_grants/revoke', { user_id, permission, app, note: 'Moved on' }));
  const appsIn = async (user, path) =>
    (await read(user, path)).results.map(({ app }) => app?.display_name ?? 'all');
  const held = async () => {
    const details = (await read('newcomer', '/users/me/permissions')).permissions['content.edit'];
    return details && (details.only_in_apps ?? 'all');
  };
  const statuses = async () => {
    const { results } = await read('newcomer', '/users/me/access_requests');
    return Object.fromEntries(results.map(({ app, status }) => [app?.id ?? 'all', status]));
  };

  test("a manager of one app sees and decides only that app's requests", async () => {
    const [own, other, all] = [await ask(OWN), await ask(OTHER), await ask()];
    expect(await appsIn('admin', '/access_requests')).toEqual([
      'Story Trail',
      'Number Nook',
      'all',
    ]);
    expect(await appsIn('qa', '/access_requests')).toEqual(['Story Trail']);

    expect([
      await approve('qa', other),
      await approve('qa', all),
      await outcome(post('qa', `/access_requests/${other}/deny`, { note: 'Not now' })),
      await approve('qa', own),
    ]).toEqual([
      needs(MANAGE, 'Number Nook'),
      needs(MANAGE, 'all apps'),
      needs(MANAGE, 'Number Nook'),
      'done',
    ]);
    expect(await held()).toEqual([OWN]);
    expect(await statuses()).toEqual({ [OWN]: 'approved', [OTHER]: 'pending', all: 'pending' });
    expect(await appsIn('qa', '/access_events')).toEqual(['Story Trail', 'Story Trail']);
    expect(new Set(await appsIn('qa', '/access_grants'))).toEqual(new Set(['Story Trail']));
    expect(await appsIn('admin', '/access_grants?text=newcomer+trail')).toEqual(['Story Trail']);
  });

  test('a grant for all apps answers the requests for each, and revoking it ends them', async () => {
    await ask(OWN);
    await approve('admin', await ask());
    expect([await held(), await statuses()]).toEqual([
      'all',
      { [OWN]: 'approved', all: 'approved' },
    ]);
    await revoke('admin', 'newcomer', 'content.edit', null);
    expect(await statuses()).toEqual({ [OWN]: 'revoked', all: 'revoked' });
  });

  test('a request is refused for an unknown app, and where the user has access', async () => {
    const askAs = (app) => outcome(post('qa', '/access_requests', { tool, app }));
    expect([await askAs('nowhere'), await askAs(OWN), await askAs(OTHER)]).toEqual([
      '422 There is no app with the id "nowhere".',
      '409 You have access to Content editing already.',
      'done',
    ]);
  });

  test("a manager of one app revokes nothing but that app's grants", async () => {
    for (const app of [OWN, OTHER, null]) await grant(db, 'newcomer', ['content.edit'], app);
    expect([
      await revoke('qa', 'newcomer', 'content.edit', OTHER),
      await revoke('qa', 'newcomer', 'content.edit', null),
      await revoke('qa', 'newcomer', 'content.edit'),
    ]).toEqual([
      needs(MANAGE, 'Number Nook'),
      needs(MANAGE, 'all apps'),
      needs(MANAGE, 'all apps'),
    ]);

    await revoke('admin', 'newcomer', 'content.edit', null);
    expect(await held()).toEqual([OTHER, OWN]);
    await revoke('qa', 'newcomer', 'content.edit');
    expect(await held()).toEqual([OTHER]);
  });

  test('a revocation that names no app leaves the user without the permission', async () => {
    for (const app of [OWN, OTHER, null]) await grant(db, 'newcomer', ['content.edit'], app);
    expect(await revoke('admin', 'newcomer', 'content.edit')).toBe('done');
    expect(await held()).toBeUndefined();
  });

  test('a manager of one app does not stand in for the last manager of all', async () => {
    expect(await revoke('admin', 'admin', MANAGE, null)).toBe(
      '409 Nobody else has access.manage for all apps, so some requests could not be approved.',
    );
    expect(await revoke('qa', 'qa', MANAGE, OWN)).toBe('done');
  });

  test("an app's last manager stays where nobody manages all apps", async () => {
    await grant(db, 'editor', [MANAGE], OTHER);
    await db.deleteFrom('user_permissions').where('user_id', '=', 'admin').execute();
    expect(await revoke('qa', 'qa', MANAGE, OWN)).toBe(
      '409 Nobody else has access.manage for that app, so some requests could not be approved.',
    );
  });
});
