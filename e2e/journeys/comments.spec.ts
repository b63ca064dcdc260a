import { copiedBy } from '../support/clipboard.ts';
import { hold } from '../support/hold.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

test('a comment is pinned, linked to, follows its node, outlives it, and is completed', async ({
  page,
  overlay,
  context,
  faults,
  visitor,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await overlay.open('/lesson/fractions');
  await overlay.press('Page Comments');
  const panel = overlay.panel('page-comments');
  const add = panel.getByRole('button', { name: 'Add Comment' });
  const pin = page.getByRole('button', { name: 'Comments on Callout "Watch out": 1' });
  const callout = overlay.site.locator('.callout');
  await expect(panel).toContainText('No Comments');
  await expect(add).toBeDisabled();

  await panel.getByRole('textbox').fill('Is this <b>true</b>?');
  await overlay.site.getByText('Watch out').click();
  faults.loseReply('/v1/assets/fractions/comments');
  await add.click();
  await expect(panel.getByRole('alert')).toContainText('The comment was not posted.');
  await add.dblclick();
  await expect(panel.getByRole('listitem')).toHaveText([
    /Demo Editor.*Is this <b>true<\/b>\?Callout "Watch out"/,
  ]);

  await test.step('a link opens the panel with the node selected', async () => {
    const link = await copiedBy(page, () =>
      panel.getByRole('button', { name: 'Copy link' }).click(),
    );
    await expect(overlay.toasts).toContainText('Copied');
    await visitor.goto(link.replace('as=editor', 'as=qa'));
    const theirs = overlayOf(visitor);
    await expect(theirs.panel('page-comments').getByRole('listitem')).toHaveAttribute(
      'aria-current',
      'true',
    );
    await expect(theirs.site.getByText('Watch out')).toBeInViewport();
  });

  await test.step('the pin follows into another section', async () => {
    await page.getByRole('button', { name: 'Move to…' }).click();
    await page.getByRole('combobox', { name: 'Find a place' }).fill('plan band');
    await page.keyboard.press('Enter');
    await expect(overlay.site.locator('[data-section-id=fractions-plan]')).toContainText(
      'Watch out',
    );
    await overlay.saved();
    await expect(pin).toBeVisible();
    await expect
      .poll(async () => Math.abs((await pin.boundingBox()).y - (await callout.boundingBox()).y))
      .toBeLessThan(12);
  });

  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(panel.getByRole('listitem')).toContainText('is no longer on the page');
  await overlay.press('Undo');
  await expect(pin).toBeVisible();

  await test.step('completing shows at once, and rolls back if it fails', async () => {
    const completed = panel.getByRole('checkbox', { name: 'Completed' });
    faults.fail('/v1/comments');
    await completed.click();
    await expect(overlay.toasts).toContainText('The comment was not changed.');
    await expect(completed).not.toBeChecked();

    const slow = faults.holdRequest('/v1/comments');
    for (const isCompleted of [true, false, true]) await completed.setChecked(isCompleted);
    slow.release();
    await expect(pin).toHaveCount(0);
    await expect(completed).toBeChecked();

    await completed.uncheck();
    await expect(pin).toBeVisible();
  });
});

test('a pin shows on each listing of a section that two levels list', async ({
  page,
  overlay,
  demo,
  stored,
}) => {
  const section_ids = [...(await stored.asset('root')).section_ids, 'fractions-plan'];
  await demo.db.updateTable('assets').set({ section_ids }).where('id', '=', 'root').execute();
  await overlay.open('/lesson/fractions');
  await overlay.press('Page Comments');
  const panel = overlay.panel('page-comments');
  await panel.getByRole('textbox').fill('Twice?');
  await overlay.site.getByText('Warm up').last().click();
  await panel.getByRole('button', { name: 'Add Comment' }).click();
  await expect(page.getByRole('button', { name: /^Comments on Card/ })).toHaveCount(2);

  await test.step('a bound text is named by its words', async () => {
    await overlay.site.getByRole('heading', { level: 1 }).click();
    await expect(panel.getByRole('checkbox', { name: /^Pin to Heading "Fractions/ })).toBeVisible();
  });
});

test('closing while a comment is being posted stops asking once it is stored, and not if it fails', async ({
  page,
  overlay,
  faults,
}) => {
  await overlay.open('/lesson/fractions');
  await overlay.press('Page Comments');
  const panel = overlay.panel('page-comments');
  const question = page.getByRole('alertdialog', { name: 'Discard your changes?' });
  await panel.getByRole('textbox').fill('One last thing');

  async function postAndClose() {
    const slow = await hold(page, '**/v1/assets/fractions/comments');
    await panel.getByRole('button', { name: 'Add Comment' }).click();
    await page.keyboard.press('Control+Shift+E');
    await expect(question).toBeVisible();
    slow.release();
  }

  faults.loseReply('/v1/assets/fractions/comments');
  await postAndClose();
  await expect(panel).toContainText('The comment was not posted.');
  await question.getByRole('button', { name: 'Cancel' }).click();

  await postAndClose();
  await expect(overlay.toolbar).toHaveCount(0);
});

test("a reply that comes after the overlay has gone raises no error in the host's page", async ({
  page,
  overlay,
}) => {
  await overlay.open('/lesson/fractions');
  await overlay.press('Page Comments');
  const panel = overlay.panel('page-comments');
  await panel.getByRole('textbox').fill('Is this true?');
  await panel.getByRole('button', { name: 'Add Comment' }).click();
  const completed = panel.getByRole('checkbox', { name: 'Completed' });
  const saving = await hold(page, '**/v1/comments/*');
  await completed.check();

  await page.evaluate(() => window.Acetate.destroy());
  await expect(overlay.toolbar).toHaveCount(0);
  const replied = page.waitForResponse('**/v1/comments/*');
  saving.release();
  await replied;

  await overlay.open('/lesson/fractions');
  await expect(completed).toBeChecked();
});
