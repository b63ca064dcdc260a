// What the release with migrations 0001 to 0008 stored, after use of the demo. The dump, the export and
// the replies are of one moment, and were made by that release's own code, so they never change.
// They hold what is refused since: a ring of 35 child links, a first day in the year 27, a schema whose
// `enum` is a text, `reserved-slugs` that is no list, and a config without its identity.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'kysely';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { signToken } from '../../mocks/sign-in.ts';
import { createApp, openDatabase } from './index.ts';
import { checkpoint } from './testing/checkpoint.ts';
import { makeSource, postgres } from './testing/databases.ts';
import { runSql } from './testing/postgres.ts';
import { SECRET } from './testing/test-server.ts';
import { importDatabase } from './transfer/import-database.ts';

const pathOf = (name) => fileURLToPath(new URL(`./testing/${name}`, import.meta.url));
const textOf = (name) => gunzipSync(readFileSync(pathOf(name))).toString();

const replies = JSON.parse(textOf('replies-0008.json.gz'));

/** Each table of the export: its columns, and its rows with every value as PostgreSQL writes it. */
const exported = [];
for (const line of textOf('export-0008.jsonl.gz').trim().split('\n')) {
  const part = JSON.parse(line);
  if (Array.isArray(part)) exported.at(-1).rows.push(part);
  else if (part.table) exported.push({ ...part, rows: [] });
}

const emptySource = async () =>
  postgres ? makeSource({ isSeeded: false }) : { pglite: await PGlite.create() };

const WAYS = {
  async database(source) {
    const dump = textOf('database-0008.sql.gz');
    await (postgres ? runSql(source.url, dump) : source.pglite.exec(dump));
    return openDatabase(source);
  },
  async export(source) {
    const opened = await openDatabase(source);
    await importDatabase(opened.db, pathOf('export-0008.jsonl.gz'));
    return opened;
  },
};

describe.each(Object.keys(WAYS))('the released %s', async (way) => {
  const source = await emptySource();
  const opened = await WAYS[way](source);
  const app = createApp({ db: opened.db, identity: { secret: SECRET } });
  const restore = await checkpoint(opened.db);
  afterEach(() => restore());
  afterAll(() => opened.close().then(source.drop));

  async function call(user, method, path, body?) {
    const headers = user ? { Authorization: `Bearer ${await signToken(user, SECRET)}` } : {};
    const reply = await app.request(path, { method, headers, body: JSON.stringify(body) });
    return reply.json();
  }
  const read = (user, path) => call(user, 'GET', `/v1${path}`);
  const lookUp = async (id) =>
    (await call('qa', 'POST', '/v1/assets/lookup', { ids: [id] })).assets[0];
  async function write(user, method, path, body?) {
    const reply = await call(user, method, `/v1${path}`, body);
    expect(reply.meta, `${method} ${path}`).toEqual({ valid: true });
    return reply;
  }
  const pupilsPage = async (path) => (await read(undefined, `/composed_page?path=${path}`)).page;

  test('opens with every row', async () => {
    expect(exported.flatMap(({ rows }) => rows)).toHaveLength(950);
    await opened.db.transaction().execute(async (trx) => {
      await sql`set local timezone = 'UTC'`.execute(trx);
      for (const { table, columns, rows } of exported) {
        const values = sql.join(columns.map((name) => sql`${sql.id(name)}::text`));
        const found = await sql`select array[${values}] as row from ${sql.table(table)}`.execute(
          trx,
        );
        const inOrder = (list) => list.map((row) => JSON.stringify(row)).sort();
        expect(inOrder(found.rows.map(({ row }) => row)), table).toEqual(inOrder(rows));
      }
    });
  });

  test('gives staff all that the release answered', async () => {
    expect(replies.length).toBeGreaterThan(40);
    for (const { user, path, sent, body } of replies) {
      expect(await call(user, sent ? 'POST' : 'GET', path, sent), path).toMatchObject(body);
    }
  });

  test('gives pupils the same pages, and follows the renamed slug', async () => {
    const paths = ['/fraction-jumps', '/lesson/ratios', '/shadow-play', '/lesson/halves'];
    const pages = await Promise.all(paths.map(pupilsPage));
    expect(pages.map((page) => page?.levels.page)).toEqual([
      'fractions',
      'ratios',
      undefined,
      undefined,
    ]);
    expect((await pupilsPage('/fractions-on-a-number-line')).movedTo).toBe('/fraction-jumps');
  });

  test('takes edits, skips a step that it has, and reverts to an old version', async () => {
    const edit = { op: 'set', asset: 'fractions-plan', node: 'n3', path: ['text', 'title'] };
    const { skipped } = await write('editor', 'POST', '/edits', {
      steps: [
        { id: 'kept-title', label: '', edits: [{ ...edit, from: 'Warm up', to: 'Twice' }] },
        { id: 'new', label: '', edits: [{ ...edit, from: 'Échauffement ½ 🦊', to: 'Limber up' }] },
      ],
    });
    expect(skipped).toEqual(['kept-title']);
    expect(JSON.stringify(await pupilsPage('/fraction-jumps'))).toContain('Limber up');

    await write('editor', 'POST', '/assets/fractions-plan/version/1/save', {
      excluded_sections: [],
    });
    expect(JSON.stringify(await pupilsPage('/fraction-jumps'))).toContain('Warm up');
  });

  test('keeps every slug, link and redirect through later writes', async () => {
    const before = await read('qa', '/pages/fractions');
    // The release kept slugs and links out of the history, so its versions must not bring old ones back.
    await write('editor', 'PATCH', '/assets/fractions', { title: 'Jumps' });
    await write('editor', 'POST', '/assets/fractions/version/1/save', { excluded_sections: [] });
    expect(await lookUp('fractions')).toMatchObject({
      title: before.page.title,
      slugs: before.page.slugs,
    });
    await write('editor', 'PATCH', `/asset_slugs/${before.page.slugs[0].id}`, { slug: 'hops' });
    for (const former of ['/fractions-on-a-number-line', '/fraction-jumps']) {
      expect((await pupilsPage(former)).movedTo).toBe('/hops');
    }
    const { related } = (await read('qa', '/pages/fractions')).page;
    expect(related.map(({ id }) => id)).toContain('ratios');
  });

  test('takes writes to themes, comments and access, and old grants cover every app', async () => {
    const { theme } = await read('qa', '/themes/kept-theme');
    const json = JSON.stringify({ tokens: [{ tokenName: '$brand-primary', tokenValue: 'teal' }] });
    await write('designer', 'PATCH', '/themes/kept-theme', { json, version: theme.version });
    expect((await pupilsPage('/lesson/moon')).tokens).toContainEqual(
      expect.objectContaining({ tokenValue: 'teal' }),
    );
    await write('qa', 'POST', '/assets/fractions/comments', { comment_id: 'new', note: 'Better' });

    const [waiting] = (await read('admin', '/access_requests')).results;
    expect(waiting.app).toBeNull();
    await write('admin', 'POST', `/access_requests/${waiting.id}/approve`, {
      permission: 'content.edit',
    });
    await write('newcomer', 'PATCH', '/assets/about', { title: 'By a newcomer' });
    await write('newcomer', 'POST', '/app_families', { name: 'Everywhere' });
  });

  test('lets what is now refused be changed in other ways, and mended', async () => {
    const ring = (await read('qa', '/sitemap?text=Ring')).sitemap.linked.results;
    const [first, second] = ['Ring 1', 'Ring 2'].map(
      (title) => ring.find((page) => page.title === title).id,
    );
    await write('editor', 'PATCH', `/assets/${first}`, { title: 'Still in a ring' });
    await write('editor', 'POST', `/assets/${first}/links`, { kind: 'child', child_id: 'about' });
    await write('editor', 'DELETE', `/assets/${first}/links/child/${second}`);
    expect((await lookUp(second)).parent_id).toBeNull();

    const setDates = (public_info) =>
      write('editor', 'PATCH', '/assets/ratios/public_info', { public_info });
    await write('editor', 'PATCH', '/assets/ratios', { title: 'Still from the year 27' });
    await setDates({ available_until: '2099-06-30' });
    await setDates({ available_from: '2027-09-01' });
    await write('editor', 'POST', '/asset_slugs/create', {
      asset_id: 'ratios',
      slug: 'new-ratios',
    });

    expect((await read('qa', '/schemas/page')).schema.$ignored).toHaveLength(1);
    const config = { 'platform-identity': 'brightpath', 'reserved-slugs': ['demo'] };
    await write('admin', 'POST', '/apps/brightpath/config', { config });
    await write('admin', 'POST', '/apps/lab-bench/config', { config: { motto: 'Still none' } });
    expect((await read('qa', '/schemas/page')).schema).not.toHaveProperty('$ignored');
  });
});
