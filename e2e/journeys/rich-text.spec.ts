import { setAsColleague } from '../support/colleague.ts';
import { openHostileHost } from '../support/hostile-host.ts';
import { expect, test } from '../support/test.ts';
import { composeSansuu, pasteHtml } from '../support/typing.ts';

const BODY = { asset: 'fractions-explain', node: 'n3', path: ['text', 'body'] };

const wordItem = (level, marker, words) =>
  `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
  style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
  </span></span></span><![endif]>${words}<o:p></o:p></p>\r\n`;
const FROM_WORD = `<html><head><style>p.MsoNormal {margin:0}</style></head><body><!--StartFragment-->
  ${wordItem(1, '·', 'Fold')}${wordItem(2, 'a.', 'Twice')}${wordItem(1, '·', '<b>Cut</b>')}
  <p class=MsoNormal><o:p>&nbsp;</o:p></p><!--EndFragment--></body></html>`;
const FROM_DOCS = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><span
  style="font-weight:400;color:#f00">Only </span><span style="font-weight:700">this</span><a href="javascript:alert(1)"><span
  style="font-weight:400"> word</span></a><img src="data:,"></p><br></b>`;

const RIGHT_TO_LEFT = `<p class=MsoNormal>Read aloud.</p>
  <p class=MsoNormal dir=RTL style='text-align:right;direction:rtl'>لوّن نصف الدائرة!</p>
  <p class=MsoNormal dir=RTL><span dir=LTR>Python</span><span lang=HE> שפה.</span></p>`;
const AS_TYPED = ['- 5 + 3', '2 * 3 * 4 and __ + __ = 10', '# Run main.py or see www.nasa.gov now'];

function richTextOf(page, overlay) {
  const dialog = page.getByRole('dialog', { name: 'Body' });
  return {
    dialog,
    editor: dialog.getByRole('textbox', { name: 'Body' }),
    shown: overlay.site.locator('[data-section-id="fractions-explain"] [data-node-id="n3"]'),
    press: (name) => dialog.getByRole('button', { name, exact: true }).click(),
    choose: (name) => dialog.getByRole('menuitem', { name, exact: true }).click(),
    async open() {
      await this.shown.click();
      await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
    },
  };
}

test('rich text is formatted, drawn for pupils and undone', async ({
  page,
  overlay,
  stored,
  visitor,
}) => {
  const rich = richTextOf(page, overlay);
  const storedBody = async () => (await stored.node(BODY.asset, BODY.node)).text.body;
  const before = await storedBody();
  const undo = overlay.toolbar.getByRole('button', { name: 'Undo' });
  await overlay.open('/lesson/fractions');
  await rich.open();
  await expect(rich.editor).toBeFocused();
  await rich.editor.getByText('one quarter').click();
  await page.keyboard.press('Escape');
  await overlay.idle();
  await expect(undo).toBeDisabled();

  await page.keyboard.press('Enter');
  await expect(rich.editor).toBeFocused();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await rich.press('Paragraph');
  await expect(rich.dialog.getByRole('menuitem')).toContainText(
    [1, 2, 3, 4, 5, 6].map((level) => `Heading ${level}`),
  );
  await rich.choose('Heading 6');
  await composeSansuu(page);
  await expect(rich.editor.locator('> *')).toHaveText(['算数']);
  await page.keyboard.type('\nH');
  await rich.press('Subscript');
  await page.keyboard.type('2');
  await rich.press('Subscript');
  await page.keyboard.type('O {{asset.t');
  const suggestions = page.getByRole('listbox', { name: 'Page data' });
  await expect(suggestions).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(suggestions).toHaveCount(0);
  await page.keyboard.type('itl\n ');
  await expect(rich.editor.locator('> *')).toHaveText(['算数', 'H2O {{asset.title}}']);
  await expect(rich.shown).toContainText('H2O Fractions on a number line');

  await page.keyboard.press('Control+k');
  await rich.dialog.getByLabel('Page or address').fill(' JavaScript:alert(1)');
  await page.keyboard.press('Enter');
  await expect(rich.dialog.getByRole('alert')).toContainText('A link must lead to');
  await rich.dialog.getByLabel('Page or address').fill('example.com');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.type(`${AS_TYPED.join('\n')}\n`);
  await rich.press('Table');
  await rich.choose('Insert table');
  await page.keyboard.type('Ice');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Steam');
  for (const key of ['Tab', 'Alt+F10']) await page.keyboard.press(key);
  await expect(rich.dialog.getByRole('button', { name: 'Paragraph' })).toBeFocused();
  await rich.press('Table');
  await rich.choose('Delete column');
  await rich.press('Done');
  await overlay.saved();

  await visitor.goto('/lesson/fractions');
  await expect(visitor.getByRole('heading', { level: 6 })).toHaveText('算数');
  await expect(visitor.locator('sub')).toHaveText('2');
  await expect(visitor.getByRole('link', { name: 'example.com' })).toHaveAttribute(
    'href',
    'https://example.com',
  );
  const body = visitor.locator('[data-section-id="fractions-explain"] [data-node-id="n3"]');
  for (const line of AS_TYPED) await expect(body.getByText(line, { exact: true })).toBeVisible();
  await expect(body.getByRole('link')).toHaveText(['example.com', 'www.nasa.gov']);
  await expect(body.getByRole('link').last()).toHaveAttribute('href', 'https://www.nasa.gov');
  await expect(body.getByRole('columnheader')).toHaveText(['Ice', 'Steam']);

  while (await undo.isEnabled()) await undo.click();
  await expect.poll(storedBody).toEqual(before);
});

test("Escape asks about changes, and discarding them spares a colleague's and can be undone", async ({
  page,
  overlay,
  stored,
  request,
}) => {
  const rich = richTextOf(page, overlay);
  const question = page.getByRole('alertdialog', { name: 'Keep your changes?' });
  const storedBody = async () => (await stored.node(BODY.asset, BODY.node)).text.body;
  const asColleague = (body) => JSON.parse(JSON.stringify(body).replace('A frog', 'A toad'));
  const before = await storedBody();
  await overlay.open('/lesson/fractions');
  await rich.open();
  await expect(rich.editor).toBeFocused();
  await page.keyboard.type(' Hop');
  await page.keyboard.press('Escape');
  await expect(question).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(rich.editor).toBeFocused();
  await page.keyboard.type(' on.');
  await overlay.saved();
  const from = await storedBody();
  await setAsColleague(request, { ...BODY, from, to: asColleague(from) });

  await page.keyboard.press('Escape');
  await rich.press('Discard');
  await expect.poll(storedBody).toEqual(asColleague(before));
  await expect(overlay.properties.getByRole('button', { name: 'Edit Body' })).toBeFocused();
  await overlay.press('Undo');
  await expect.poll(storedBody).toEqual(asColleague(from));
});

test('Word and Google Docs paste cleanly, and JSON opens, under a strict policy and hotkeys', async ({
  page,
  overlay,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await openHostileHost(page, overlay);
  await page.evaluate(() => addEventListener('keydown', (event) => event.preventDefault(), true));
  const rich = richTextOf(page, overlay);
  await rich.open();
  await expect(rich.editor).toBeFocused();

  await page.keyboard.press('Control+a');
  await pasteHtml(rich.editor, FROM_WORD);
  await expect
    .poll(() => rich.shown.innerHTML())
    .toBe(
      '<ul><li><p>Fold</p><ol start="1" type="a"><li><p>Twice</p></li></ol></li><li><p><strong>Cut</strong></p></li></ul>',
    );

  await page.keyboard.press('Control+a');
  await pasteHtml(rich.editor, RIGHT_TO_LEFT);
  for (const text of [rich.editor, rich.shown])
    await expect(text.locator('p[dir=rtl]')).toHaveText(['لوّن نصف الدائرة!', 'Python שפה.']);
  await rich.press('Switch text direction');
  await expect(rich.shown.getByText('Python')).toHaveCSS('direction', 'ltr');

  await page.keyboard.press('Control+a');
  await pasteHtml(rich.editor, FROM_DOCS);
  await page.keyboard.type(' is bold');
  await expect
    .poll(() => rich.shown.innerHTML())
    .toBe('<p>Only <strong>this</strong> word is bold</p>');
  await page.keyboard.press('Shift+Home');
  for (const [format, tag] of [
    ['Code', 'code'],
    ['Bulleted list', 'ul'],
    ['Numbered list', 'ol'],
  ]) {
    await rich.press(format);
    await expect(rich.shown.locator(tag).first()).toContainText('Only');
  }
  await rich.press('Table');
  await rich.choose('Insert table');
  await expect(rich.editor).toBeFocused();
  await page.keyboard.press('Escape');
  await rich.press('Keep');

  await overlay.view('Data');
  await overlay.properties.getByRole('button', { name: 'Edit JSON' }).click();
  await expect(page.getByRole('textbox', { name: 'JSON' })).toBeFocused();
  await page.keyboard.type('[');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Line 1');
  await expect(page.locator('.cm-editor')).toHaveCSS('display', 'flex');
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("a colleague's text is never typed over, and what cannot be edited is left alone", async ({
  page,
  overlay,
  stored,
  request,
}) => {
  const rich = richTextOf(page, overlay);
  const storedBody = async () => (await stored.node(BODY.asset, BODY.node)).text.body;
  const centred = {
    type: 'paragraph',
    attrs: { textAlign: 'center' },
    content: [{ type: 'text', text: 'Theirs' }],
  };
  const theirs = { format: 'proseMirror', doc: { type: 'doc', content: [centred] } };
  await overlay.open('/lesson/fractions');
  await rich.open();
  await expect(rich.editor).toBeFocused();

  await setAsColleague(request, { ...BODY, from: await storedBody(), to: theirs });
  await expect(overlay.site.getByText('Theirs')).toBeVisible();
  await page.keyboard.type('!');
  await page.getByRole('button', { name: 'Take theirs' }).click();
  await expect(rich.dialog.getByRole('note')).toHaveText(
    'This rich data contains contents that cannot currently be edited by this WYSIWYG component',
  );
  await rich.press('Done');
  await overlay.saved();
  expect(await storedBody()).toEqual(theirs);
});
