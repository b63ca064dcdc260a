import { setAsColleague } from '../support/colleague.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const EXPLORE = { asset: 'fractions-plan', node: 'n4', path: ['text', 'title'] };

test("a colleague's presence and saves arrive by the stream, and leave my caret alone", async ({
  page,
  overlay,
  visitor,
}) => {
  const streams = [];
  page.on('request', (request) => request.url().endsWith('/v1/events') && streams.push(request));
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('a');

  const colleague = overlayOf(visitor);
  await colleague.open(LESSON, 'designer');
  const faces = overlay.toolbar.getByRole('img', { name: /^Also here/ });
  await expect(faces).toHaveAccessibleName('Also here: Demo Designer');
  await colleague.site.getByText('aWarm up').click();
  await colleague.field('Body').fill('Their words');
  await colleague.site.getByText('Count the jumps').click();
  await colleague.press('Add Sections');
  await visitor.getByRole('button', { name: 'Add Accordion', exact: true }).click();
  await visitor.getByRole('menuitem', { name: 'Add to Page' }).click();

  await expect(overlay.field('Body')).toHaveValue('Their words');
  await expect(overlay.site.getByText('Still stuck?')).toBeVisible();
  await page.keyboard.type('b ');
  await expect(overlay.field('Title')).toHaveValue('ab Warm up');

  await colleague.site
    .getByRole('link', { name: 'Pricing' })
    .first()
    .evaluate((link) => link.click());
  await expect(faces).toHaveCount(0);
  expect(streams).toHaveLength(1);
});

test('offline edits wait, and a dropped stream catches up on what it missed', async ({
  page,
  overlay,
  context,
  request,
  stored,
}) => {
  await page.addInitScript(() => {
    // Going offline does not end a request that is under way, so the test ends it.
    const send = window.fetch;
    window.fetch = (url, init) => {
      if (!url.endsWith('/v1/events')) return send(url, init);
      window.stream = new AbortController();
      return send(url, { ...init, signal: window.stream.signal });
    };
  });
  await overlay.open(LESSON);
  await overlay.site.getByText('Warm up').click();
  await expect(overlay.field('Title')).toBeFocused();
  await context.setOffline(true);
  await page.evaluate(() => window.stream.abort());
  await overlay.field('Title').fill('Limber up');
  await expect(overlay.saveState).toHaveText('Offline');
  await setAsColleague(request, { ...EXPLORE, from: 'Explore', to: 'Missed' });

  const reopened = page.waitForResponse('**/v1/events');
  await context.setOffline(false);
  await overlay.saved();
  expect((await stored.node('fractions-plan', 'n3')).text.title).toBe('Limber up');
  await expect(overlay.site.getByText('Missed')).toBeVisible();
  await reopened;
});

test('a backend without a stream is polled, and a lapsed token is renewed', async ({
  page,
  overlay,
  request,
  faults,
  stored,
}) => {
  await page.route('**/v1/events', (route) => route.fulfill({ status: 404 }));
  await overlay.open(LESSON);
  await setAsColleague(request, { ...EXPLORE, from: 'Explore', to: 'Polled' });
  await overlay.site.getByText('Polled').click();

  faults.fail('/v1/edits', 401, 'Your sign-in has expired.');
  const signedIn = page.waitForRequest('**/demo/sign-in');
  await overlay.field('Title').fill('Mine');
  await signedIn;
  await overlay.saved();
  expect((await stored.node('fractions-plan', 'n4')).text.title).toBe('Mine');
});
