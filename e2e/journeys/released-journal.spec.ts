// The release with migrations 0001 to 0008 wrote these journal records in a browser, over the data of its
// kept export: each kind of edit, to nodes and to pages. `sections` is what it made of them itself.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { importDatabase } from '../../src/server/transfer/import-database.ts';
import { button } from '../support/controls.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';

const pathOf = (name) => fileURLToPath(new URL(`../../src/${name}`, import.meta.url));
const kept = JSON.parse(
  gunzipSync(readFileSync(pathOf('overlay/engine/testing/journal-0008.json.gz'))).toString(),
);

const SAVE = {
  live: (page) => button(page.getByRole('alertdialog'), 'Restore').click(),
  async draft(page, overlay) {
    await button(page.getByRole('alertdialog'), 'Make a shared draft').click();
    await expect(overlay.site.getByText('Look around ½')).toBeVisible();
    await overlay.saved();
    await overlay.toolbar.getByRole('button', { name: /^Review \d+ changes/ }).click();
    await button(overlay.panel('drafts'), 'Publish').click();
    await button(page, 'Publish now').click();
  },
};

for (const [mode, save] of Object.entries(SAVE)) {
  test(`the release's ${mode} journal comes back whole`, async ({
    page,
    overlay,
    demo,
    request,
  }) => {
    const { storage, sections } = kept[mode];
    await importDatabase(demo.db, pathOf('server/testing/export-0008.jsonl.gz'), { replace: true });
    const { token } = await (
      await request.post('/demo/sign-in', { data: { user: 'editor' } })
    ).json();
    const storedSections = async () => {
      const headers = { Authorization: `Bearer ${token}` };
      const reply = await request.get(`/v1/composed_page?path=${LESSON}`, { headers });
      return (await reply.json()).page.sections;
    };

    await page.goto(LESSON);
    await page.evaluate((records) => Object.assign(localStorage, records), storage);
    await overlay.open(LESSON);
    expect(await storedSections()).not.toEqual(sections);

    await save(page, overlay);
    await expect.poll(storedSections).toEqual(sections);
    await expect(overlay.site.getByText('Look around ½')).toBeVisible();
    const left = (keys) => keys.filter((key) => key in localStorage);
    await expect.poll(() => page.evaluate(left, Object.keys(storage))).toEqual([]);
  });
}
