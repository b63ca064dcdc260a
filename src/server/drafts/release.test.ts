// Review, schedules and preview links.
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../index.ts';
import { drafting, refusal } from '../testing/drafting.ts';
import { SECRET, startTestServer } from '../testing/test-server.ts';
import { publishDue } from './schedule.ts';

const server = await startTestServer();
const { call, db, stored } = server;
const { as, start, read, step, publish, pupil, previewToken, requireReview } = drafting(server);
const HEADING = ['fractions-explain', 'n2', 'text', 'text'];
const FAR_OFF = { at: '2999-01-04T07:00:00-06:00', time_zone: 'America/Chicago' };
const stateOf = async (id) => (await read(id)).draft.state;
const makeDue = () =>
  db
    .updateTable('drafts')
    .set({ publish_at: new Date(0) })
    .where('publish_at', 'is not', null)
    .execute();

async function written(user = 'editor') {
  const draft = await start(user);
  await draft.write(HEADING, 'Count the hops');
  return draft;
}

test('named reviewers ask for changes or approve, and a later change undoes the approval', async () => {
  const draft = await written('designer');
  const { id } = draft;
  expect(await refusal(step('editor', 'approveDraft', id))).toMatch(
    /^409 .* has not been submitted/,
  );
  expect(await refusal(step('designer', 'submitDraft', id, { reviewers: ['nobody'] }))).toMatch(
    /^422/,
  );
  await step('designer', 'submitDraft', id, { reviewers: ['qa'] });
  expect(await refusal(step('newcomer', 'approveDraft', id))).toMatch(/^403/);
  const asked = await step('qa', 'requestChanges', id, { note: 'Say jumps.' });
  expect(asked.draft).toMatchObject({ state: 'open', last_event: { note: 'Say jumps.' } });

  await step('designer', 'submitDraft', id);
  expect(await refusal(step('qa', 'approveDraft', id, { revision: 0 }))).toMatch(
    /^409 .* has changed since/,
  );
  expect((await step('qa', 'approveDraft', id)).draft.state).toBe('approved');
  await draft.write(HEADING, 'Count the jumps');
  expect((await read(id)).draft).toMatchObject({
    state: 'in_review',
    last_event: { action: 'approval_undone' },
  });
});

test('where review is required, Live needs content.publish on every route', async () => {
  await requireReview();
  const designer = as('designer');
  const subtype_id = (await stored('moon')).subtype.id;
  const tries = [
    designer.write(HEADING, 'Count the hops'),
    designer.call('updateMetadata', { id: 'moon', title: 'Another title' }),
    designer.call('createSlug', { asset_id: 'moon', slug: 'luna' }),
    designer.call('createPage', {
      subtype_id,
      sur_ids: ['sur-brightpath'],
      is_cloneable_template: false,
    }),
    designer.call('updateTheme', { id: 'theme-slate', name: 'Another name' }),
  ];
  for (const message of await Promise.all(tries.map(refusal)))
    expect(message).toMatch(/^403 This app requires review/);
  expect(await refusal(as('editor').write(HEADING, 'Count the hops'))).toBe('not refused');
});

test('where review is required, a draft needs the approval of someone who did not write in it', async () => {
  await requireReview();
  const { id } = await written('editor');
  expect(await refusal(publish(id))).toMatch(/^409 This app requires review/);
  expect(await refusal(step('admin', 'scheduleDraft', id, FAR_OFF))).toMatch(/^409/);
  expect(await refusal(step('editor', 'submitDraft', id, { reviewers: ['editor'] }))).toMatch(
    /^422/,
  );
  await step('editor', 'submitDraft', id, { reviewers: ['qa'] });
  expect(await refusal(step('editor', 'approveDraft', id))).toMatch(
    /^403 You have written in this draft/,
  );
  await step('qa', 'approveDraft', id);
  expect(await refusal(publish(id, 'designer'))).toMatch(/^403/);
  await publish(id, 'editor');

  const rollback = (await as('editor').call('rollBackDraft', { id })).draft;
  expect((await publish(rollback.id, 'editor')).draft.state).toBe('published');
});

test('a schedule needs a real zone, a time to come, and a draft that could be published', async () => {
  const draft = await written();
  const schedule = (input, user = 'editor') =>
    refusal(step(user, 'scheduleDraft', draft.id, { ...FAR_OFF, ...input }));
  expect(await schedule({ at: '2020-01-01T00:00:00Z' })).toBe('422 That time is in the past.');
  expect(await schedule({ at: '2999-01-04T07:00' })).toMatch(/^400 at: expected an instant/);
  expect(await schedule({ time_zone: 'Mars/Olympus' })).toMatch(
    /^422 "Mars\/Olympus" is not a time zone/,
  );
  await draft.call('setStatus', { id: 'moon', status_id: 2 });
  expect(await schedule({}, 'designer')).toMatch(/^403/);

  expect(await schedule({})).toBe('not refused');
  expect((await read(draft.id)).draft.schedule).toMatchObject({
    at: '2999-01-04T13:00:00.000Z',
    time_zone: 'America/Chicago',
  });
  await publishDue(db);
  expect((await stored('moon')).status_id).toBe(1);
  await draft.write(HEADING, 'Count again');
  expect((await read(draft.id)).draft).toMatchObject({
    state: 'open',
    last_event: { action: 'stopped' },
  });
});

test('a schedule that was missed fires once, however many instances start', async () => {
  const { id } = await written();
  const { version } = await stored('fractions-explain');
  await step('editor', 'scheduleDraft', id, FAR_OFF);
  await makeDue();
  for (const _ of [1, 2, 3]) createApp({ db, identity: { secret: SECRET } });
  await vi.waitFor(async () => expect(await stateOf(id)).toBe('published'), { timeout: 20_000 });
  expect((await read(id)).events.filter(({ action }) => action === 'published')).toHaveLength(1);
  expect((await stored('fractions-explain')).version).toBe(version + 1);
});

test.each([
  ['a conflict', () => as('admin').write(HEADING, 'Count the leaps'), /has been changed live/],
  [
    'a lost permission',
    () => db.deleteFrom('user_permissions').where('user_id', '=', 'editor').execute(),
    /needs the content.edit/,
  ],
])('%s stops a schedule, and the draft says so', async (_, interfere, why) => {
  const { id } = await written();
  await step('editor', 'scheduleDraft', id, FAR_OFF);
  await interfere();
  await makeDue();
  await publishDue(db);
  await vi.waitFor(async () => expect(await stateOf(id)).toBe('open'));
  expect((await read(id)).draft.last_event).toMatchObject({
    action: 'stopped',
    note: expect.stringMatching(why),
  });
  expect(JSON.stringify((await pupil('/lesson/fractions')).body)).not.toContain('Count the hops');
});

test('a draft that fails to publish keeps its schedule, and holds up no other', async () => {
  const [failing, later] = [await written(), await start('editor', 'Later')];
  await later.call('updateMetadata', { id: 'moon', title: 'The Moon' });
  for (const { id } of [failing, later]) await step('editor', 'scheduleDraft', id, FAR_OFF);
  await sql`alter table drafts add constraint fault check (title = 'Later' or outcome is null)`.execute(
    db,
  );
  onTestFinished(
    async () => void (await sql`alter table drafts drop constraint fault`.execute(db)),
  );
  await sql`update drafts set publish_at = to_timestamp((title = 'Later')::int) where publish_at is not null`.execute(
    db,
  );

  await publishDue(db).catch(() => {});
  await vi.waitFor(async () => expect(await stateOf(later.id)).toBe('published'));
  expect(await stateOf(failing.id)).toBe('scheduled');
  await step('editor', 'unscheduleDraft', failing.id);
});

test('a preview link shows what a pupil would get, is never cached, and gives nothing else', async () => {
  const { id } = await written();
  const token = await previewToken(id);
  const { body, headers } = await pupil('/lesson/fractions', `&preview=${token}`);
  expect(JSON.stringify(body.page)).toContain('Count the hops');
  expect([headers.get('Cache-Control'), headers.get('X-Robots-Tag')]).toEqual([
    'private, no-store',
    'noindex',
  ]);

  const statuses = [
    await pupil('/lesson/shadows', `&preview=${token}`),
    await call('admin', 'GET', `/v1/composed_page?path=/lesson/shadows&preview=${token}`),
    await pupil('/', `&preview=${token}&app=number-nook`),
    await call(undefined, 'GET', `/v1/composed_page/sources?path=/&preview=${token}`),
    await call(undefined, 'GET', `/v1/drafts/${id}?preview=${token}`),
    await call(undefined, 'GET', `/v1/drafts/${id}`, undefined, {
      Authorization: `Bearer ${token}`,
    }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([404, 404, 422, 401, 401, 401]);
  expect(JSON.stringify(await db.selectFrom('preview_links').selectAll().execute())).not.toContain(
    token,
  );
});

test('a link that is revoked, has expired or has outlived its draft says so', async () => {
  const { id } = await written();
  const open = async (token) => {
    const { status, body } = await pupil('/', `&preview=${token}`);
    return `${status} ${body.meta.message}`;
  };
  const past = { id, expires_at: '2020-01-01T00:00:00Z' };
  expect(await refusal(as('editor').call('createPreviewLink', past))).toBe(
    '422 That time is in the past.',
  );

  const revoked = await previewToken(id);
  await as('editor').call('revokePreviewLink', { id, link: (await read(id)).preview_links[0].id });
  const expired = await previewToken(id);
  await db
    .updateTable('preview_links')
    .set({ expires_at: new Date(0) })
    .execute();
  const outlived = await previewToken(id);
  await publish(id);
  expect(await Promise.all([revoked, '', expired, outlived].map(open))).toEqual([
    '403 This preview link is not valid, or has been revoked.',
    '403 This preview link is not valid, or has been revoked.',
    '410 This preview link has expired.',
    '410 This preview has ended, because its draft was published.',
  ]);
});

test('a published theme stays on record beside an unchanged page of the same id', async () => {
  const draft = await start('admin');
  const { title } = await draft.asset('moon');
  await draft.call('updateMetadata', { id: 'moon', title: 'Luna' });
  await draft.call('updateMetadata', { id: 'moon', title });
  await draft.call('createTheme', { id: 'moon', name: 'Moon', type_id: 1, json: '{"tokens":[]}' });
  await publish(draft.id);

  expect((await read(draft.id)).changes).toMatchObject([
    { subject: { kind: 'theme', id: 'moon' } },
  ]);
});
