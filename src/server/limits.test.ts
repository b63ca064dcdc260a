// Each stated limit refuses with its cause, and what was stored past one still opens.
import { expect, test } from 'vitest';
import { runScopes, setValue } from '../model/index.ts';
import { drafting, refusal } from './testing/drafting.ts';
import { startTestServer } from './testing/test-server.ts';

const server = await startTestServer();
const { db, call, stored } = server;
const { as, pupil } = drafting(server);
const admin = as('admin');

const TITLE = ['fractions-plan', 'n3', 'text', 'title'];

test('a search of too many words is refused wherever one is taken', async () => {
  const text = Array.from({ length: 200 }, (_, index) => `w${index}`).join('+');
  for (const [user, path] of [
    [undefined, '/v1/scope_data/search'],
    ['editor', '/v1/assets/search'],
    ['editor', '/v1/sitemap'],
  ]) {
    const { status, body } = await call(user, 'GET', `${path}?text=${text}`);
    expect(`${status} ${body.meta.message}`).toBe(
      '400 A search may have at most 32 words and 500 characters.',
    );
  }
});

test('a text may not grow past a million characters, but one that is longer may shrink', async () => {
  expect(await refusal(admin.write(TITLE, 'x'.repeat(1_000_001)))).toMatch(
    /^422 "title" is too long.* 1,000,000 characters/,
  );

  const { tree } = await stored('fractions-plan');
  const long = JSON.stringify(tree).replace('"Warm up"', `"${'x'.repeat(1_200_000)}"`);
  await db.updateTable('assets').set({ tree: long }).where('id', '=', 'fractions-plan').execute();
  expect((await pupil('/lesson/fractions')).status).toBe(200);
  await admin.write(['fractions-plan', 'n3', 'text', 'body'], 'Beside it');
  await admin.write(TITLE, 'x'.repeat(1_100_000));
});

test('a page may have 50 custom scopes, and keeps more that it has already', async () => {
  const scopes = (length) =>
    Array.from({ length }, (_, index) => ({
      type: 'asset_by_id',
      values: { name: `Scope ${index}`, custom: `scope${index}`, id: 'moon' },
    }));
  const setScopes = (length) =>
    admin.edit(['about'], (assets) =>
      setValue(assets, { asset: 'about' }, ['extended_data', 'settings', 'scopes'], scopes(length)),
    );
  await setScopes(50);
  expect(await refusal(setScopes(51))).toBe('422 A page may have at most 50 custom scopes.');

  const extended_data = JSON.stringify({ settings: { scopes: scopes(80) } });
  await db.updateTable('assets').set({ extended_data }).where('id', '=', 'about').execute();
  expect((await pupil('/about')).status).toBe(200);
  await setScopes(79);
});

test("a page's scopes are fetched eight at a time", async () => {
  const scopes = Array.from({ length: 100 }, (_, key) => ({ key: `s${key}`, type: 't', args: {} }));
  let [running, most] = [0, 0];
  const data = runScopes(scopes, {}, async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    return --running;
  });
  expect(await Promise.all(data.values())).toHaveLength(100);
  expect(most).toBe(8);
});

test("a token's brackets may nest 32 deep", async () => {
  const createTheme = (depth) => {
    const tokenValue = `${'calc('.repeat(depth)}1px${')'.repeat(depth)}`;
    const json = JSON.stringify({ tokens: [{ tokenName: '$gap', tokenValue }] });
    return admin.call('createTheme', { id: `t${depth}`, name: `Deep ${depth}`, type_id: 1, json });
  };
  await createTheme(32);
  expect(await refusal(createTheme(100_000))).toContain('$gap may nest brackets at most 32 deep.');
});
