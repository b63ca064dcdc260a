import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { invert, newId, readPath } from '../../../model/index.ts';
import { grant } from '../../admin/users/permissions.ts';
import { startTestServer } from '../../testing/test-server.ts';

const { call, db, stored } = await startTestServer();

const NOOK_GROUP = 'number-nook-grade-1-data';

const save = (user, ...steps) =>
  call(user, 'POST', '/v1/edits', {
    steps: steps.map((edits, index) => ({ id: `${newId()}-${index}`, label: '', edits })),
  });
async function set(asset, field, to) {
  const path = field.split('.');
  return { op: 'set', asset, path, from: readPath(await stored(asset), path), to };
}
const outcome = ({ status, body }) => [status, body.meta.message];
const visit = async (path) =>
  (await call(undefined, 'GET', `/v1/composed_page?path=${path}`)).body.page?.levels.page;
const link = (id, child_id) =>
  call('editor', 'POST', `/v1/assets/${id}/links`, { kind: 'child', child_id });
const setGroups = (user, id, mediaGroupIds, more = {}) =>
  call(user, 'POST', `/v1/assets/${id}/media_groups`, {
    mediaGroupIds,
    surIds: ['sur-brightpath', 'sur-number-nook'],
    ...more,
  });
async function createPage(user = 'editor', subtype_id = 107) {
  const fields = { subtype_id, sur_ids: ['sur-brightpath'], is_cloneable_template: false };
  return (await call(user, 'POST', '/v1/pages', fields)).body.pages[0].id;
}

describe('each field, as a step', () => {
  test.each([
    ['title', 'The Moon', 'content.edit'],
    ['language', 'fr-FR', 'content.edit'],
    ['subtype', { id: 106, name: 'Unit' }, 'content.edit'],
    ['slugs', [{ id: 'slug-moon-phases', slug: 'luna' }], 'content.edit'],
    ['child_ids', ['about', 'ratios'], 'content.edit'],
    ['related_ids', ['about'], 'content.edit'],
    ['asset_theme', { id: 'theme-slate', name: 'Slate' }, 'themes.edit'],
    ['status_id', 2, 'content.publish'],
    ['public_info', { available_from: '2030-01-01' }, 'content.publish'],
    ['media_group_ids', [], 'content.publish'],
    ['subtype', { id: 114, name: 'Pricing' }, 'content.publish'],
  ])('%s = %j needs %s, makes a version, and can be taken back', async (field, to, permission) => {
    const before = await stored('moon');
    const edits = [await set('moon', field, to)];
    const others = ['content.edit', 'content.publish', 'themes.edit'].filter(
      (each) => each !== permission,
    );
    await grant(db, 'qa', others);
    await grant(db, 'newcomer', [permission]);

    const refused = await save('qa', edits);
    expect(outcome(refused)).toEqual([403, `This needs the ${permission} permission.`]);
    expect(refused.body).toMatchObject({ reason: 'forbidden', step_id: expect.any(String) });

    const { body } = await save('newcomer', edits);
    expect(body.assets).toMatchObject([{ [field]: to, version: before.version + 1 }]);
    const versions = await call('qa', 'GET', '/v1/assets/moon/versions');
    expect(versions.body.data.results[0].affected_fields).toEqual([field]);

    await save('newcomer', invert(edits));
    expect(await stored('moon')).toEqual({ ...before, version: before.version + 2 });
  });

  test.each([
    ['title', 'x', 'Title must be 2 to 1000 characters.'],
    ['title', 7, 'Title cannot hold a value of that kind.'],
    ['language', 'tlh', 'There is no language "tlh".'],
    ['status_id', 7, 'Only the system sets the status Upload Sanitizing.'],
    ['subtype', { id: 101, name: 'Lesson' }, 'The subtype 101 is Root, not Lesson.'],
    [
      'subtype',
      { id: 101, name: 'Root' },
      'This app has a Root page already, and can have only one.',
    ],
    [
      'slugs',
      [{ id: 'a', slug: 'Not A Slug' }],
      'A slug is made of lower-case letters, digits and hyphens.',
    ],
    ['slugs', [{ id: 'a', slug: 'about' }], '"about" is taken by "About Brightpath".'],
    ['child_ids', ['nowhere'], 'There is no asset with the id "nowhere".'],
    ['child_ids', ['moon'], 'A page cannot be linked to itself.'],
    ['media_group_ids', ['nowhere'], 'There is no media group with the id "nowhere".'],
    ['asset_theme', { id: 'none', name: '' }, 'There is no theme with the id "none".'],
    [
      'public_info.available_from',
      '0027-01-10',
      'The first day is in the year 0027. Type all four digits of the year.',
    ],
    ['product_id', 'number-nook', '"product_id" cannot be set.'],
    ['section_ids', [], '"section_ids" cannot be set.'],
    ['tree', { id: 'a' }, '"tree" cannot be set.'],
  ])('%s = %j is refused, and so is the step before it', async (field, to, message) => {
    const before = await stored('moon');
    const reply = await save(
      'admin',
      [await set('moon', 'description', 'New')],
      [await set('moon', field, to)],
    );
    expect(outcome(reply)).toEqual([422, message]);
    expect(reply.body.step_id).toMatch(/-1$/);
    expect(await stored('moon')).toEqual(before);
  });

  test('a theme is renamed and saved by steps, which clash like any others', async () => {
    const { theme } = (await call('qa', 'GET', '/v1/themes/theme-slate')).body;
    const edit = (field, to) => ({
      op: 'set-theme',
      theme: theme.id,
      field,
      from: theme[field],
      to,
    });
    const tokens = [{ tokenName: '$ink', tokenValue: 'black' }];

    expect((await save('editor', [edit('name', 'Ink')])).status).toBe(403);
    expect((await save('designer', [edit('tokens', [{ tokenName: 'ink' }])])).status).toBe(422);
    const saved = await save('designer', [edit('name', 'Ink'), edit('tokens', tokens)]);
    expect(saved.body.themes).toMatchObject([{ name: 'Ink', tokens, version: theme.version + 1 }]);
    const late = await save('designer', [edit('tokens', [])]);
    expect([late.status, late.body.themes[0].tokens]).toEqual([409, tokens]);
  });

  test("a page's first description can be undone, though no blank one can be typed", async () => {
    const id = await createPage();
    const edits = [await set(id, 'description', 'About halves')];
    await save('editor', edits);
    expect((await save('editor', invert(edits))).status).toBe(200);
    expect((await save('editor', [await set('moon', 'description', '')])).status).toBe(422);
  });
});

describe('whether pupils get it', () => {
  const NEEDS_PUBLISH = [403, 'This needs the content.publish permission.'];

  test('a designer cannot hide a page by its media groups, its template flag or a revert', async () => {
    expect(outcome(await setGroups('designer', 'moon', []))).toEqual(NEEDS_PUBLISH);
    const flag = await set('moon', 'extended_data.settings.template', true);
    expect(outcome(await save('designer', [flag]))).toEqual(NEEDS_PUBLISH);

    await save('editor', [flag]);
    await save('editor', invert([flag]));
    const path = `/v1/assets/moon/version/${(await stored('moon')).version - 1}/save`;
    expect(outcome(await call('designer', 'POST', path, { excluded_sections: [] }))).toEqual(
      NEEDS_PUBLISH,
    );
    expect(await visit('/moon-phases')).toBe('moon');
  });

  test("a designer gives a new page its first groups, of the page's own app only", async () => {
    const id = await createPage('designer');
    expect(outcome(await setGroups('designer', id, [NOOK_GROUP]))).toEqual(NEEDS_PUBLISH);
    expect((await setGroups('designer', id, ['brightpath-core'])).status).toBe(200);
    expect(outcome(await setGroups('designer', id, ['brightpath-extras']))).toEqual(NEEDS_PUBLISH);
  });

  test("a grant for one app changes no other app's content, and publishes into none", async () => {
    const all = ['content.edit', 'content.publish', 'themes.edit'];
    await grant(db, 'qa', all, 'number-nook');
    await grant(db, 'newcomer', all, 'brightpath');
    const section = { id: 'new', product_id: 'brightpath', title: 'New', tree: null };
    const theme = { id: 'new', app: 'brightpath', name: 'New', type_id: 1, json: '{"tokens":[]}' };

    for (const reply of [
      await save('qa', [await set('moon', 'title', 'Mine')]),
      await save('qa', [{ op: 'create', section }]),
      await call('qa', 'POST', '/v1/assets/moon/status', { status_id: 2 }),
      await call('qa', 'DELETE', '/v1/asset_slugs/slug-moon-phases'),
      await call('qa', 'PATCH', '/v1/themes/theme-slate', { name: 'Mine' }),
      await call('qa', 'POST', '/v1/themes', theme),
      await setGroups('qa', 'moon', ['brightpath-core', NOOK_GROUP]),
    ])
      expect(outcome(reply)).toEqual([403, expect.stringMatching(/permission for Brightpath\.$/)]);
    expect(outcome(await setGroups('newcomer', 'moon', ['brightpath-core', NOOK_GROUP]))).toEqual([
      403,
      'This needs the content.publish permission for Number Nook.',
    ]);
    expect((await setGroups('newcomer', 'moon', ['brightpath-extras'])).status).toBe(200);
  });

  test("a grant for one app does not make its page the parent of another app's asset", async () => {
    await grant(db, 'newcomer', ['content.edit'], 'brightpath');
    const input = { subtype_id: (await stored('moon')).subtype.id, is_cloneable_template: false };
    const made = await call('editor', 'POST', '/v1/pages', {
      ...input,
      sur_ids: ['sur-number-nook'],
    });
    const child_id = made.body.pages[0].id;
    const linkAs = (user, kind) => call(user, 'POST', '/v1/assets/moon/links', { kind, child_id });

    expect(outcome(await linkAs('newcomer', 'child'))).toEqual([
      403,
      'This needs the content.edit permission for Number Nook.',
    ]);
    expect((await stored(child_id)).parent_id).toBeNull();
    expect((await linkAs('newcomer', 'related')).status).toBe(200);
    expect((await linkAs('editor', 'child')).status).toBe(200);
  });
});

describe('a write that names an old state of a set', () => {
  test.each([
    [
      'a step',
      (from, to) =>
        save('editor', [{ op: 'set', asset: 'moon', path: ['media_group_ids'], from, to }]),
    ],
    ['the route', (basedOn, to) => setGroups('editor', 'moon', to, { basedOn })],
  ])('keeps the group that a colleague has just added, through %s', async (_, write) => {
    await setGroups('admin', 'moon', ['brightpath-core', NOOK_GROUP]);
    expect((await write(['brightpath-core'], ['brightpath-extras'])).status).toBe(200);
    expect((await stored('moon')).media_group_ids).toEqual([NOOK_GROUP, 'brightpath-extras']);
  });
});

describe('rules across records', () => {
  test('a cycle of 35 child links is refused', async () => {
    const ids = [];
    while (ids.length < 35) ids.push(await createPage());
    for (const [index, id] of ids.slice(1).entries()) await link(ids[index], id);
    expect(outcome(await link(ids.at(-1), ids[0]))).toEqual([
      409,
      expect.stringMatching(/cannot also be inside it/),
    ]);
  });

  test('two steps that close a cycle together are refused, and a link can be turned round', async () => {
    const down = await set('about', 'child_ids', ['moon']);
    const up = await set('moon', 'child_ids', ['about']);
    expect((await save('editor', [down], [up])).status).toBe(422);
    await save('editor', [down]);
    expect((await save('editor', [up], invert([down]))).status).toBe(200);
  });

  test('two pages can swap slugs in one save, but not share one', async () => {
    const slug = (id, text) => set(id, 'slugs', [{ id: `of-${id}`, slug: text }]);
    expect(
      (await save('editor', [await slug('moon', 'a')], [await slug('ratios', 'a')])).status,
    ).toBe(422);
    await save('editor', [await slug('moon', 'a'), await slug('ratios', 'b')]);
    await save('editor', [await slug('moon', 'b')], [await slug('ratios', 'a')]);
    expect([await visit('/a'), await visit('/b')]).toEqual(['ratios', 'moon']);
  });

  test('a new root page can take the place of the old in one save', async () => {
    const id = await createPage();
    const { root } = (await call('qa', 'GET', '/v1/sitemap')).body.sitemap;
    const steps = [
      await set(id, 'subtype', { id: 101, name: 'Root' }),
      await set(root.results[0].id, 'status_id', 5),
    ];
    expect((await save('editor', steps)).status).toBe(200);
  });
});

describe('slugs and links in the history', () => {
  const revert = (id, version) =>
    call('editor', 'POST', `/v1/assets/${id}/version/${version}/save`, { excluded_sections: [] });
  const rename = (slug) => call('editor', 'PATCH', '/v1/asset_slugs/slug-moon-phases', { slug });

  test('a revert brings back a deleted slug with its redirects, and the links', async () => {
    await rename('luna');
    await link('moon', 'about');
    const { version } = await stored('moon');
    await call('editor', 'DELETE', '/v1/asset_slugs/slug-moon-phases');
    await call('editor', 'DELETE', '/v1/assets/moon/links/child/about');
    expect(await visit('/moon-phases')).toBeUndefined();

    await revert('moon', version);
    expect([await visit('/luna'), await visit('/moon-phases')]).toEqual(['moon', 'moon']);
    expect((await stored('moon')).child_ids).toContain('about');
  });

  test('a version from before they were tracked leaves them alone, unless it was the last', async () => {
    await save('editor', [await set('moon', 'title', 'Second')]);
    await sql`
      update asset_versions set snapshot = snapshot::jsonb - 'child_ids' - 'related_ids' || '{"slugs":[]}'
    `.execute(db);
    await rename('luna');

    await revert('moon', 1);
    expect((await stored('moon')).slugs).toMatchObject([{ slug: 'luna' }]);
    await revert('moon', 2);
    expect((await stored('moon')).slugs).toMatchObject([{ slug: 'moon-phases' }]);
  });
});
