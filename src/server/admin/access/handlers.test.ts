import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db } = await startTestServer();

const FAMILIES = {
  id: 'family',
  title: 'App Family',
  permissions: ['catalog.edit', 'apps.configure'],
};
const ask = (user, tool = FAMILIES, message?) =>
  call(user, 'POST', '/v1/access_requests', { tool, message });
const idOf = async (asking) => (await asking).body.request.id;
const decide = (user, id, verb, body) =>
  call(user, 'POST', `/v1/access_requests/${id}/${verb}`, body);
const revoke = (user_id, permission, note = 'Moved teams') =>
  call('admin', 'POST', '/v1/access_grants/revoke', { user_id, permission, note });
const list = async (user, path) => (await call(user, 'GET', `/v1${path}`)).body.results;
const createFamily = async (user) =>
  (await call(user, 'POST', '/v1/app_families', { name: 'New' })).status;

test('the server refuses until approval, and again after revoking, and keeps a record', async () => {
  const id = await idOf(ask('newcomer', FAMILIES, '  For the\r\nspring launch '));
  expect(await createFamily('newcomer')).toBe(403);

  await decide('admin', id, 'approve', { permission: 'catalog.edit', note: 'Welcome' });
  expect(await createFamily('newcomer')).toBe(200);
  expect(await list('admin', '/access_requests')).toEqual([]);
  expect(await list('admin', '/access_grants?text=demo+NEWCOMER')).toMatchObject([
    { user: { id: 'newcomer', full_name: 'Demo Newcomer' }, permission: 'catalog.edit' },
  ]);
  expect(await list('admin', '/access_grants?text=newcomer+bundles')).toHaveLength(1);

  await revoke('newcomer', 'catalog.edit');
  expect(await createFamily('newcomer')).toBe(403);
  expect(await list('newcomer', '/users/me/access_requests')).toMatchObject([
    { status: 'revoked', decision: { by: 'Demo Admin', note: 'Moved teams' } },
  ]);
  const user = { id: 'newcomer', full_name: 'Demo Newcomer' };
  const date = expect.stringMatching(/^\d{4}-/);
  expect(await list('admin', '/access_events')).toMatchObject([
    { action: 'revoked', actor: { id: 'admin' }, user, note: 'Moved teams', date },
    {
      action: 'approved',
      actor: { id: 'admin' },
      user,
      permission: 'catalog.edit',
      note: 'Welcome',
    },
    { action: 'requested', actor: user, note: 'For the\nspring launch' },
  ]);
});

test("the list of grants has the caller's own name", async () => {
  const [grant] = await list('admin', '/access_grants?text=demo+admin');
  expect(grant.user).toEqual({ id: 'admin', full_name: 'Demo Admin' });
});

test('there is one open request for a user and a tool, and asking again renews it', async () => {
  await Promise.all([ask('newcomer'), ask('newcomer'), ask('qa')]);
  const id = await idOf(ask('newcomer', FAMILIES, 'Again'));
  expect(await list('admin', '/access_requests')).toHaveLength(2);

  expect((await decide('admin', id, 'deny', { note: ' ' })).body.meta.message).toBe(
    'Reason is required.',
  );
  await decide('admin', id, 'deny', { note: 'Ask your lead' });
  expect(await list('newcomer', '/users/me/access_requests')).toMatchObject([
    { message: 'Again', status: 'denied', decision: { note: 'Ask your lead' } },
  ]);
  expect((await ask('newcomer')).body.request).toMatchObject({ status: 'pending', decision: null });
});

test('nobody approves their own request', async () => {
  await db
    .insertInto('user_permissions')
    .values({ user_id: 'qa', permission: 'access.manage' })
    .execute();
  const reply = await decide('qa', await idOf(ask('qa')), 'approve', {
    permission: 'catalog.edit',
  });
  expect([reply.status, await createFamily('qa')]).toEqual([403, 403]);
  expect(reply.body.meta.message).toMatch(/their own/);
});

test('only what was asked for is given, and a request is decided once', async () => {
  const id = await idOf(ask('newcomer'));
  expect((await decide('admin', id, 'approve', { permission: 'access.manage' })).status).toBe(422);
  const replies = await Promise.all([
    decide('admin', id, 'approve', { permission: 'apps.configure' }),
    decide('admin', id, 'deny', { note: 'No' }),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await decide('admin', 'nope', 'deny', { note: 'No' })).status).toBe(404);
});

test("an approval also answers that user's other requests for the permission", async () => {
  const bundle = { id: 'bundle', title: 'Bundle', permissions: ['catalog.edit'] };
  await ask('newcomer', bundle);
  await ask('qa', bundle);
  await ask('newcomer', { id: 'quizzes', title: 'Quizzes', permissions: ['tools.quizzes'] });
  await decide('admin', await idOf(ask('newcomer')), 'approve', { permission: 'catalog.edit' });
  const waiting = await list('admin', '/access_requests');
  expect(waiting.map(({ user, tool }) => `${user.id} ${tool.id}`)).toEqual([
    'qa bundle',
    'newcomer quizzes',
  ]);
  expect((await ask('newcomer', bundle)).body.meta.message).toBe(
    'You have access to Bundle already.',
  );
});

test('the last manager stays, and revoking needs a grant and a reason', async () => {
  expect((await revoke('admin', 'access.manage')).status).toBe(409);
  expect((await revoke('qa', 'content.edit')).status).toBe(404);
  expect((await revoke('qa', 'tools.experiments', '')).status).toBe(422);
  expect(await list('admin', '/access_events')).toEqual([]);
});

test('teams are those of the user', async () => {
  expect(await list('newcomer', '/users/me/groups')).toEqual([]);
  expect(await list('qa', '/users/me/groups')).toMatchObject([
    { name: 'Reviewers', is_system_defined: false, team: { name: 'Quality' } },
  ]);
});
