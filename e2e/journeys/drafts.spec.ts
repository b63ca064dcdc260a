import { setAsColleague } from '../support/colleague.ts';
import { button, select, textbox } from '../support/controls.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const HALVES = '/pages/halves';
const SPRING = 'Spring term: fractions';
const HEADING = { asset: 'fractions-explain', node: 'n2', path: ['text', 'text'] };
const COUNT = 'Count the jumps, not the marks';

const forPupils = async (request, path) =>
  (await request.get(`/v1/composed_page?path=${path}`)).text();

async function retitle(overlay, from, to, field = 'Text') {
  await overlay.site.getByText(from).click();
  await overlay.field(field).fill(to);
  await overlay.saved();
}

async function review(overlay) {
  await overlay.toolbar.getByRole('button', { name: /^(Review|Settle) \d/ }).click();
  return overlay.panel('drafts');
}

test('two people write, review, publish and roll back a draft', async ({
  page,
  overlay,
  visitor,
  request,
}) => {
  const reviewer = overlayOf(visitor);
  await overlay.open(LESSON, 'designer');
  await reviewer.open(LESSON, 'editor');
  await overlay.startDraft();
  await retitle(overlay, COUNT, 'Count the hops, not the marks');

  await test.step('it lasts a reload, and Live only says that it is there', async () => {
    await page.reload();
    await expect(overlay.site.getByText('Count the hops')).toBeVisible();
    await expect(button(reviewer.toolbar, 'In 1 draft')).toBeVisible();
    await expect(reviewer.site.getByText(COUNT)).toBeVisible();
    expect(await forPupils(request, LESSON)).not.toContain('hops');
  });

  await test.step('a colleague joins, and each sees the other and can undo', async () => {
    await reviewer.switchTo('Next term');
    await expect(reviewer.site.getByText('Count the hops')).toBeVisible();
    await expect(
      overlay.toolbar.getByRole('img', { name: 'Also here: Demo Editor' }),
    ).toBeVisible();
    await retitle(reviewer, 'Warm up', 'Limber up', 'Title');
    await expect(overlay.site.getByText('Limber up')).toBeVisible();
    await reviewer.press('Undo');
    await expect(overlay.site.getByText('Warm up')).toBeVisible();
  });

  const panel = await review(overlay);
  await test.step('the change is listed in words, and outlined before and after', async () => {
    await expect(panel.locator('ins')).toHaveText('hops');
    await expect(page.getByRole('img', { name: 'Changed in this draft' })).toBeVisible();
    await panel.getByRole('radio', { name: 'Before' }).check();
    await expect(overlay.site.getByText(COUNT)).toBeVisible();
    await panel.getByRole('radio', { name: 'After' }).check();
    await expect(overlay.site.getByText('Count the hops')).toBeVisible();
  });

  const theirs = await review(reviewer);
  await test.step('the reviewer asks for changes, and then approves', async () => {
    await button(panel, 'Submit for review').click();
    await panel.getByRole('checkbox', { name: 'Demo Editor' }).check();
    await expect(panel.getByRole('status', { name: 'Page check' })).toContainText(
      'The page check has findings on the changed page.',
    );
    await button(panel, 'Submit').click();
    await expect(reviewer.toasts).toContainText(/Next term.*Demo Designer asked for a review/);
    await button(theirs, 'Ask for changes').click();
    await textbox(theirs, 'Note').fill('Frogs leap.');
    await button(theirs, 'Ask for changes').click();
    await expect(panel).toContainText('Frogs leap.');

    await retitle(overlay, 'Count the hops', 'Count the leaps, not the marks');
    await review(overlay);
    await button(panel, 'Submit for review').click();
    await button(panel, 'Submit').click();
    await button(theirs, 'Approve').click();
    await button(theirs, 'Approve').click();
    await expect(panel).toContainText('Approved');
  });

  await test.step('publishing leads to Live, and tells whoever is still in it', async () => {
    await button(theirs, 'Publish').click();
    await button(theirs, 'Publish now').click();
    await expect(button(reviewer.toolbar, 'Mode: Live')).toBeVisible();
    expect(await forPupils(request, LESSON)).toContain('Count the leaps');
    await expect(page.getByRole('alertdialog')).toContainText('"Next term" has been published');
    await button(page, 'Leave the draft').click();
    await expect(button(overlay.toolbar, 'Mode: Live')).toBeVisible();
  });

  await button(theirs, 'Roll back').click();
  await button(visitor.getByRole('alertdialog'), 'Roll back').click();
  await expect(overlay.site.getByText(COUNT)).toBeVisible();
  expect(await forPupils(request, LESSON)).toContain(COUNT);

  await button(theirs, 'All drafts').click();
  await theirs.getByRole('tab', { name: 'Published' }).click();
  await theirs.getByRole('button', { name: /^Next term/ }).click();
  await expect(theirs.getByRole('heading', { name: 'Next term' })).toBeVisible();
  await expect(theirs).toContainText('Rolled back');
  await expect(button(theirs, 'Roll back')).toHaveCount(0);
});

test('a page that pupils will not get is named before a link is made or the draft is published', async ({
  page,
  overlay,
}) => {
  await overlay.open(HALVES);
  await overlay.switchTo(SPRING);
  const panel = await review(overlay);
  const hidden = 'Hidden from pupils: it is not Active.';
  await expect(panel.getByRole('img', { name: hidden })).toHaveCount(1);
  await button(panel, 'Publish').click();
  await expect(panel.getByRole('region', { name: 'Findings on Thirds and sixths' })).toContainText(
    hidden,
  );
  await button(panel, 'Cancel').click();

  await button(panel, 'Go to Thirds and sixths').click();
  await panel.getByRole('tab', { name: 'Preview links' }).click();
  await expect(panel).toContainText(`A link will not show the page that you are on. ${hidden}`);

  await page.evaluate(() => window.Acetate.open('history'));
  await expect(overlay.panel('history')).toContainText('This is the history of Live.');
});

test("a link's panel opens once, and not again in each draft", async ({ overlay }) => {
  await overlay.open(`${LESSON}?acetate-panel=page-comments`);
  await expect(overlay.panel('page-comments')).toBeVisible();
  await overlay.startDraft();
  await expect(overlay.panel('drafts')).toContainText('No changes.');
  await expect(overlay.panel('page-comments')).toBeHidden();
});

test('live work shows in a draft by itself, and a clash is settled in words', async ({
  overlay,
  request,
}) => {
  await overlay.open(LESSON);
  await overlay.startDraft();
  await retitle(overlay, COUNT, 'Count the hops, not the marks');
  const panel = await review(overlay);
  await setAsColleague(request, { ...HEADING, from: COUNT, to: 'Count the jumps, not the ticks' });
  await expect(overlay.site.getByText('Count the hops, not the ticks')).toBeVisible();

  await setAsColleague(request, {
    ...HEADING,
    from: 'Count the jumps, not the ticks',
    to: 'Count the steps, not the ticks',
  });
  await expect(button(overlay.toolbar, 'Settle 1 conflict')).toBeVisible();
  await expect(panel.locator('mark')).toHaveText(['hops', 'steps']);
  await expect(button(panel, 'Publish')).toBeDisabled();
  await button(panel, 'Keep theirs').click();
  await expect(overlay.site.getByText('Count the steps, not the ticks')).toBeVisible();
  await expect(panel).toContainText('No changes.');
});

test("the demo's draft shows in lists, and its changes can be moved and discarded", async ({
  page,
  overlay,
}) => {
  await overlay.open('/pages/first-fractions');
  await overlay.startDraft('Later');
  await expect(overlay.site.getByText('Thirds and sixths')).toHaveCount(0);
  await button(overlay.panel('drafts'), 'All drafts').click();
  await overlay.switchTo(SPRING);
  await overlay.site.getByText('Thirds and sixths').waitFor();

  const panel = await review(overlay);
  await button(panel, 'Go to Thirds and sixths').click();
  await expect(overlay.site.getByText('How many sixths reach one third?')).toBeVisible();
  await button(panel, 'Go to Many names for a half').click();
  await expect(page.getByRole('img', { name: 'Added in this draft' })).toBeVisible();

  const actions = panel
    .getByRole('region', { name: 'Many names for a half' })
    .getByRole('button', { name: /^Actions for/ });
  await actions.first().click();
  await page.getByRole('menuitem', { name: 'Move to "Later"' }).click();
  await expect(overlay.site.getByText('Spot the half')).toHaveCount(0);
  await expect(actions).toHaveCount(1);
  await actions.click();
  await page.getByRole('menuitem', { name: 'Discard this change' }).click();
  await button(page.getByRole('alertdialog'), 'Discard').click();
  await expect(overlay.site.getByText('Two of four jumps reach the middle.')).toBeVisible();

  await overlay.switchTo('Later');
  await expect(overlay.site.getByText('Spot the half')).toBeVisible();
});

test('a toast stands clear of a toolbar with a note on it', async ({ page, overlay }) => {
  await overlay.open(HALVES);
  await overlay.startDraft('Later');
  await overlay.switchTo(SPRING);
  await expect(button(overlay.toolbar, `Mode: Draft, ${SPRING}`)).toBeVisible();
  await overlay.press('Sitemap');
  const panel = await review(overlay);
  await panel
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Move to "Later"' }).click();
  await expect(overlay.toasts).toContainText('The change is now in "Later".');
  const toasts = await overlay.toasts.boundingBox();
  const toolbar = await overlay.toolbar.boundingBox();
  await expect(button(overlay.toolbar, 'In 1 other draft')).toBeVisible();
  expect(toasts.y + toasts.height).toBeLessThan(toolbar.y);
});

test('a preview link shows the draft to someone with no account, until it is revoked', async ({
  overlay,
  visitor,
}) => {
  await overlay.open('/pages/first-fractions');
  await overlay.switchTo(SPRING);
  const panel = await review(overlay);
  await panel.getByRole('tab', { name: 'Preview links' }).click();
  await button(panel, 'Create link').click();
  const address = await textbox(panel, 'Preview link').inputValue();

  const notice = visitor.getByRole('complementary', { name: 'Preview' });
  await visitor.goto(address);
  await visitor.getByRole('link', { name: /Many names for a half/ }).click();
  await expect(visitor.getByText('Spot the half')).toBeVisible();
  await expect(notice).toContainText('This is a preview');

  await button(panel, 'Revoke').click();
  await expect(button(panel, 'Revoke')).toHaveCount(0);
  await visitor.reload();
  await expect(notice).toContainText('has been revoked');
  await expect(visitor.getByText('How many eighths')).toHaveCount(0);
  await notice.getByRole('link', { name: 'Leave the preview' }).click();
  await expect(visitor.getByText('Two of four jumps reach the middle.')).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test.describe(() => {
  test.use({ timezoneId: 'Europe/London', locale: 'en-GB' });

  test('a schedule asks about a time that comes twice, and says when it was stopped', async ({
    overlay,
    demo,
    request,
  }) => {
    await overlay.open(HALVES);
    await overlay.switchTo(SPRING);
    const panel = await review(overlay);
    await button(panel, 'Schedule').click();
    await panel.getByLabel('Date').fill('2020-11-01');
    await button(panel, 'Schedule').click();
    await expect(panel.getByRole('alert')).toHaveText('That time is in the past.');

    await panel.getByLabel('Date').fill('2097-11-03');
    await panel.getByLabel('Time', { exact: true }).fill('01:30');
    await select(panel, 'Time zone').selectOption('America/Chicago');
    await button(panel, 'Schedule').click();
    await expect(panel).toContainText('this time comes twice');
    await select(panel, 'Which time do you mean?').selectOption('2097-11-03T07:30:00Z');
    await button(panel, 'Schedule').click();
    await expect(panel).toContainText(
      /Will be published on .*01:30 \(America\/Chicago\)\. For you, .*07:30/,
    );

    const prompt = { asset: 'halves-compare', node: 'n2', path: ['text', 'prompt'] };
    await setAsColleague(request, {
      ...prompt,
      from: 'Two of four jumps reach the middle.',
      to: 'Two of four small jumps reach the middle.',
    });
    await expect(panel).toContainText('A conflict is in the way of its schedule.');
    await demo.db
      .updateTable('drafts')
      .set({ publish_at: new Date(0) })
      .execute();
    await expect(overlay.toasts).toContainText('It will not be published as scheduled.', {
      timeout: 20_000,
    });
    expect(await forPupils(request, HALVES)).not.toContain('Spot the half');
  });
});

test('where review is required, an editor starts in a draft, and has no Live', async ({
  page,
  overlay,
  visitor,
  request,
}) => {
  const admin = overlayOf(visitor);
  await admin.open(LESSON, 'admin');
  await admin.switchTo('All drafts');
  const setting = visitor.getByRole('switch', { name: 'Require review in this app' });
  await setting.click();
  await expect(setting).toBeChecked();

  await overlay.open(LESSON, 'designer');
  await expect(button(overlay.toolbar, "Mode: Draft, Demo Designer's draft")).toBeVisible();
  await retitle(overlay, COUNT, 'Count the hops');
  const panel = await review(overlay);
  await expect(button(panel, 'Publish')).toBeDisabled();
  await overlay.switchTo('Live');
  await expect(page.getByText('Publishing').first()).toBeVisible();
  await expect(overlay.toolbar.getByRole('button', { name: /^Mode: Draft/ })).toBeVisible();
  expect(await forPupils(request, LESSON)).not.toContain('hops');
});

for (const isTyping of [false, true]) {
  test(`review that is switched on moves ${isTyping ? 'unsaved words' : 'an editor'} from Live to a draft`, async ({
    page,
    overlay,
    visitor,
    request,
  }) => {
    const admin = overlayOf(visitor);
    await admin.open(LESSON, 'admin');
    await admin.switchTo('All drafts');
    await overlay.open(LESSON, 'designer');
    await overlay.site.getByText(COUNT).click();
    const type = () => overlay.field('Text').fill('Count the hops');
    if (isTyping) {
      await page.route('**/v1/edits', (route) =>
        route.request().headers()['acetate-draft'] ? route.continue() : route.abort(),
      );
      await type();
    }

    await visitor.getByRole('switch', { name: 'Require review in this app' }).click();
    await expect(overlay.toasts).toContainText('your changes now go into a draft');
    await expect(button(overlay.toolbar, "Mode: Draft, Demo Designer's draft")).toBeVisible();
    if (!isTyping) await type();
    await expect(button(overlay.toolbar, 'Review 1 change')).toBeVisible();
    await expect(overlay.site.getByText('Count the hops')).toBeVisible();
    expect(await forPupils(request, LESSON)).not.toContain('hops');
  });
}

test('unsaved work goes back to its draft after a crash, and never to Live', async ({
  page,
  overlay,
  context,
  request,
}) => {
  await overlay.open(LESSON);
  await overlay.startDraft();
  await page.route('**/v1/edits', (route) => route.abort());
  await overlay.site.getByText(COUNT).click();
  await overlay.field('Text').fill('Count the hops');
  await expect(overlay.saveState).toHaveText('Failed');
  // A tab that is closed would still send it.
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const tab = await context.newPage();
  const again = overlayOf(tab);
  await again.open(LESSON);
  await button(tab.getByRole('alertdialog'), 'Restore').click();
  await expect(button(again.toolbar, 'Review 1 change')).toBeVisible();
  await expect(again.site.getByText('Count the hops')).toBeVisible();
  expect(await forPupils(request, LESSON)).not.toContain('hops');
});

test('words typed into a draft that has just been discarded can be kept in a new one', async ({
  page,
  overlay,
  visitor,
  request,
}) => {
  await overlay.open(LESSON);
  await overlay.switchTo(SPRING);
  await expect(button(overlay.toolbar, 'Review 4 changes')).toBeVisible();
  await page.route('**/v1/edits', (route) => route.abort());
  await overlay.site.getByText(COUNT).click();
  await overlay.field('Text').fill('Count the hops');

  const admin = overlayOf(visitor);
  await admin.open(HALVES, 'admin');
  await admin.press('In 1 draft');
  await button(visitor, 'Draft actions').click();
  await visitor.getByRole('menuitem', { name: 'Discard draft' }).click();
  await button(visitor.getByRole('alertdialog'), 'Discard').click();

  await expect(page.getByRole('alertdialog')).toContainText(/has been discarded.*Count the hops/);
  await page.unrouteAll();
  await button(page, 'Keep them in a new draft').click();
  await expect(button(overlay.toolbar, 'Review 1 change')).toBeVisible();
  await expect(overlay.site.getByText('Count the hops')).toBeVisible();
  expect(await forPupils(request, LESSON)).not.toContain('hops');
});
