import { setAsColleague } from '../support/colleague.ts';
import {
  expect,
  expectOverlayToWork,
  openHostileHost,
  openRichText,
  test,
} from '../support/hostile-host.ts';

const BODY = { asset: 'fractions-explain', node: 'n3', path: ['text', 'body'] };

test('rich text is never changed by being opened, and what it cannot hold is left alone', async ({
  page,
  overlay,
  stored,
  request,
}) => {
  const body = async () => (await stored.node(BODY.asset, BODY.node)).text.body;
  await openHostileHost(page, overlay, { head: '<style>p, strong { all: unset; }</style>' });

  // By this Tiptap knows a Next.js page, where it would by default make no editor at first.
  await page.evaluate(() => Object.assign(window, { next: {} }));

  // The text ends in a list, after which Tiptap would by default add a paragraph.
  await overlay.site.getByText('A frog sits').click();
  await openRichText(page, overlay);
  for (const key of ['Control+End', 'ArrowDown', 'Control+Home', 'Escape'])
    await page.keyboard.press(key);
  await overlay.idle();
  await expect(overlay.toolbar.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expectOverlayToWork(page, overlay);

  const from = await body();
  const to = structuredClone(from);
  to.doc.content[0].attrs = { unheardOf: 1 };
  await setAsColleague(request, { ...BODY, from, to });
  await page.reload();
  await overlay.site.getByText('A frog sits').click();
  await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
  await expect(page.getByRole('dialog')).toContainText('cannot currently be edited');
  await page.keyboard.press('Escape');
  expect(await body()).toEqual(to);
});
