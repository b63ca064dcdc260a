import { hold } from '../support/hold.ts';
import { openHostileHost, test as strictTest } from '../support/hostile-host.ts';
import { expect, test } from '../support/test.ts';
import { pasteHtml } from '../support/typing.ts';

const editorOf = (page) => {
  const popover = page.getByRole('dialog', { name: 'Maths' });
  return {
    popover,
    source: popover.getByRole('textbox', { name: 'LaTeX' }),
    press: (name) => popover.getByRole('button', { name, exact: true }).click(),
  };
};

/** The LaTeX of each expression in a stored value. */
const latexIn = (value) =>
  JSON.stringify(value)
    .match(/(?<="latex":)"(\\.|[^"])*"/g)
    ?.map((found) => JSON.parse(found)) ?? [];

test('maths is written in rich text, a mistake loses nothing, and pupils get MathML', async ({
  page,
  overlay,
  stored,
  visitor,
}) => {
  const { popover, source, press } = editorOf(page);
  const body = page.getByRole('textbox', { name: 'Body' });
  const storedBody = async () => (await stored.node('fractions-explain', 'n3')).text.body;
  await overlay.open('/lesson/fractions');
  await overlay.site.getByText('A frog sits').click();
  await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
  await expect(body).toBeFocused();

  await test.step('typed dollars stay money, and the shortcut starts an expression', async () => {
    await page.keyboard.type(' $5 and $10 ');
    await page.keyboard.press('Control+Alt+m');
    await expect(source).toBeFocused();
    await page.keyboard.type('0.\\overline{{3}');
    await expect(popover.getByRole('status')).toContainText('a { has no }');
    await page.keyboard.press('Escape');
    await expect(body).toBeFocused();
    await page.keyboard.type(' on');
    await expect(body).toContainText('$5 and $10 0.\\overline{{3} on');
    await overlay.saved();
    await visitor.goto('/lesson/fractions');
    await expect(visitor.getByText('$5 and $10 0.\\overline{{3} on')).toBeVisible();
  });

  await test.step('it is mended in place, and what looks like a binding is LaTeX', async () => {
    for (const _ of ' on') await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await expect(body.locator('.ProseMirror-selectednode')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(source).toBeFocused();
    await page.keyboard.type('}=');
    await press('Fraction');
    await page.keyboard.type('1');
    for (const key of ['Tab', '3']) await page.keyboard.press(key);
    await expect(popover.locator('.math-result mfrac')).toHaveText('13');
    await popover.getByRole('switch', { name: 'On its own line' }).click();
    await expect(body.locator('math[display=block]')).toHaveCount(1);
    await press('Done');
    await expect(body).toBeFocused();
  });

  await test.step('it crosses the clipboard whole, and undo takes the copy back', async () => {
    for (const key of ['Control+a', 'Control+c', 'Control+End', 'Control+v'])
      await page.keyboard.press(key);
    await expect(body.locator('math[display=block]')).toHaveCount(2);
    await overlay.saved();
    const latex = '0.\\overline{{3}}=\\frac{1}{3}';
    expect(latexIn(await storedBody())).toEqual([latex, latex]);
    await page.keyboard.press('Control+z');
    await expect(body.locator('math[display=block]')).toHaveCount(1);
    await overlay.saved();
  });

  await test.step('a pupil fetches a style sheet and a font, on this page alone', async () => {
    const fetched = [];
    visitor.on('request', (sent) => fetched.push(...sent.url().split('/acetate/').slice(1)));
    await visitor.goto('/pricing');
    await expect(visitor.getByRole('heading', { level: 1 })).toBeVisible();
    expect(fetched).toEqual(['loader.js']);
    await visitor.goto('/lesson/fractions');
    await expect(visitor.locator('menclose[notation=top]')).toHaveCSS('border-top-style', 'solid');
    await expect
      .poll(() => [...new Set(fetched)])
      .toEqual(['loader.js', 'maths.css', 'stix-two-math.woff2']);
  });
});

strictTest(
  'a heading takes maths from the visual editor under a strict policy, and is a string again without it',
  async ({ page, overlay, stored }) => {
    const { popover, source } = editorOf(page);
    const heading = overlay.site.getByRole('heading', { name: 'Count the jumps' });
    const storedText = async () => (await stored.node('fractions-explain', 'n2')).text.text;
    const field = overlay.field('Text');
    await openHostileHost(page, overlay);
    await heading.click();
    await field.press('End');
    await page.keyboard.type(' of ');
    await overlay.properties.getByRole('button', { name: 'Maths' }).click();
    await expect(source).toBeFocused();

    await popover.getByRole('radio', { name: 'Visual' }).check();
    await expect(popover.locator('[data-stage=started]')).toBeVisible();
    const visual = popover.frameLocator('iframe').locator('math-field');
    await expect(visual).toBeFocused();
    await page.keyboard.type('2');
    await page.keyboard.press('Tab');
    await expect(popover.getByRole('button', { name: 'Fraction', exact: true })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(heading.locator('mfrac')).toBeVisible();
    await page.keyboard.type('1');
    await page.keyboard.press('Tab');
    await page.keyboard.type('4');
    await expect(heading.locator('math')).toHaveText('214');
    await page.keyboard.press('Enter');
    await expect(field).toBeFocused();
    await page.keyboard.type('!');
    await overlay.saved();
    expect((await storedText()).doc.content).toMatchObject([
      { text: 'Count the jumps, not the marks of ' },
      { type: 'math', attrs: { latex: '2\\frac14' } },
      { text: '!' },
    ]);
    await expect(heading.locator('p')).toHaveCount(0);

    for (const key of ['Backspace', 'Backspace', '?']) await page.keyboard.press(key);
    await overlay.saved();
    expect(await storedText()).toBe('Count the jumps, not the marks of ?');

    await test.step('keys typed while the visual editor loads are kept, even if it never does', async () => {
      await page.route('**/maths-field.html', (route) =>
        route.fulfill({ status: 404, body: 'No' }),
      );
      const frame = await hold(page, '**/maths-field.html');
      await page.keyboard.press('Control+Alt+m');
      await expect(popover.locator('[data-stage=loading]')).toBeVisible();
      await page.keyboard.type('12');
      frame.release();
      await expect(popover).toContainText('could not be loaded');
      await expect(source).toHaveValue('12');
    });
  },
);

test('short texts take maths on the page and in settings, in a draft that undoes, lists and publishes it @pointer', async ({
  page,
  overlay,
  visitor,
}) => {
  const { popover, source } = editorOf(page);
  const heading = (on) => on.getByRole('heading', { name: 'Count the jumps' });
  const onThePage = page.getByRole('textbox', { name: 'Text, on the page' });
  await overlay.open('/lesson/fractions');
  await overlay.startDraft();

  await test.step('selected words become an expression, where the heading stands', async () => {
    await heading(overlay.site).dblclick();
    await expect(onThePage).toBeFocused();
    await page.keyboard.press('End');
    await page.keyboard.type(': x^2');
    for (let count = 0; count < 3; count++) await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Control+Alt+m');
    await expect(source).toBeFocused();
    await expect(source).toHaveValue('x^2');
    // The visual editor's frame follows the system's scheme, and is unreadable in any other.
    await expect(popover).toHaveCSS('color-scheme', 'light dark');
    await page.keyboard.type('+1');
    await page.keyboard.press('Enter');
    await expect(onThePage).toBeFocused();
    await overlay.saved();
    await page.keyboard.type(' now');
    await expect(heading(overlay.site)).toHaveText('Count the jumps, not the marks: x2+1 now');
    await overlay.saved();
    await page.keyboard.press('Control+z');
    await expect(onThePage).not.toContainText('now');
    await page.keyboard.press('Control+Shift+z');
    await expect(onThePage).toContainText('+1 now');
    await expect(onThePage).toBeFocused();
  });

  await test.step('maths that is pasted into a plain text stays maths, in the panel and on the page', async () => {
    const half = '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>';
    const titles = overlay.site.getByRole('article').getByRole('heading');
    await titles.getByText('Warm up').click();
    await expect(overlay.field('Title')).toBeFocused();
    await page.keyboard.press('End');
    await pasteHtml(overlay.field('Title'), half);
    await expect(titles.filter({ has: page.locator('mfrac') })).toHaveText(['Warm up12']);

    await titles.getByText('Explore').dblclick();
    const field = page.getByRole('textbox', { name: 'Title, on the page' });
    await expect(field).toBeFocused();
    await page.keyboard.press('End');
    await pasteHtml(field, half);
    await expect(titles.filter({ has: page.locator('mfrac') })).toHaveText([
      'Warm up12',
      'Explore12',
    ]);
    await overlay.saved();
  });

  await test.step("a quiz's answer is a setting", async () => {
    await overlay.site.getByText('Which fraction sits on').click();
    await overlay.view('Settings');
    await overlay.field('Answer').first().locator('math').click();
    await expect(source).toBeFocused();
    await page.keyboard.type('+\\square');
    await page.keyboard.press('Enter');
    const answer = overlay.site.getByRole('radio', { name: '□' });
    await expect(answer).toBeVisible();
    await expect(answer).toHaveAttribute('aria-label', /^1\/4/);
    await overlay.saved();
    await expect(overlay.properties.getByRole('alert')).toHaveCount(0);
  });

  await test.step('the draft lists both in a line, and pupils get them once it is published', async () => {
    await visitor.goto('/lesson/fractions');
    await expect(heading(visitor)).toHaveText('Count the jumps, not the marks');
    await page.evaluate(() => window.Acetate.open('drafts'));
    await expect(overlay.panel('drafts')).toContainText('x² + 1 now');
    await expect(overlay.panel('drafts')).toContainText('Answer: 1/4 + □');
    await overlay.panel('drafts').getByRole('button', { name: 'Publish', exact: true }).click();
    await overlay.panel('drafts').getByRole('button', { name: 'Publish now' }).click();
    await expect(overlay.toolbar.getByRole('button', { name: 'Mode: Live' })).toBeVisible();
    await visitor.reload();
    await expect(heading(visitor).locator('math msup')).toHaveText('x2');
  });
});
