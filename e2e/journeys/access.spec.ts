import { button } from '../support/controls.ts';
import { hold } from '../support/hold.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const card = (overlay, name) =>
  overlay.panel('create').getByRole('listitem', { name, exact: true });

async function decide(page, row, verb, note) {
  await button(page.getByRole('listitem').filter({ hasText: row }), verb).click();
  const dialog = page.getByRole('dialog', { name: `${verb} access` });
  await dialog.getByRole('textbox').fill(note);
  await button(dialog, verb).click();
  await expect(dialog).toHaveCount(0);
}

test('a newcomer asks for locked tools, and an admin approves, denies and revokes', async ({
  page,
  overlay,
  visitor,
  request,
}) => {
  const { token } = await (
    await request.post('/demo/sign-in', { data: { user: 'newcomer' } })
  ).json();
  const headers = { Authorization: `Bearer ${token}` };
  const tryTheServer = async () =>
    (await request.post('/v1/app_families', { headers, data: { name: 'Direct' } })).status();
  const asking = overlay.panel('request-access');

  await test.step('the newcomer finds a tool, reads its help and asks', async () => {
    await page.clock.install();
    await overlay.open(LESSON, 'newcomer');
    expect(await overlay.listMenu()).not.toContain('Access Requests');
    await overlay.press('Create');
    await expect(overlay.panel('create').getByRole('listitem').first()).toBeVisible();
    await expect(card(overlay, 'Quizzes')).toHaveCount(0);
    await page.getByRole('button', { name: /^Locked or not set up/ }).click();
    await expect(
      card(overlay, 'Quizzes').getByRole('img', { name: 'Needs the Quizzes tool permission' }),
    ).toBeVisible();
    await expect(overlay.panel('create').getByRole('link')).toHaveCount(0);
    await expect(card(overlay, 'Banner Promos')).toContainText('Deprecated');
    await button(card(overlay, 'Quizzes'), 'Request Access').click();
    await expect(asking.getByRole('heading', { name: 'Quizzes' })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('searchbox', { name: 'Search tools' }).fill('suite');
    await button(page, 'Details of App Family').click();
    await expect(overlay.panel('area')).toContainText('apps that belong together');
    await button(page, 'Request Access').click();
    await asking.getByLabel('Message').fill('For the <b>spring</b> launch');
    // The request shows before all has been read again, and the end of that must not close the next form.
    const lastRead = await hold(page, '**/v1/apps');
    await button(asking, 'Request Access').click();
    await expect(asking.getByRole('status')).toContainText('Request Sent');
    await button(asking, 'Request Access Again').click();
    lastRead.release();
    await overlay.idle();
    await button(asking, 'Request Access').click();
    await expect(button(asking, 'Request Access Again')).toBeFocused();
    expect(await tryTheServer()).toBe(403);
  });

  await test.step('a control that only Preview unlocks leads to the same panel', async () => {
    await overlay.press('Current Page');
    await button(overlay.panel('page'), 'Request Access').click();
    await expect(asking).toContainText('Publishing');
    await button(asking, 'Request Access').click();
    await expect(asking.getByRole('status')).toContainText('Pending');
  });

  const admin = overlayOf(visitor);
  await test.step('the admin decides in another browser', async () => {
    await admin.open(LESSON, 'admin');
    const count = admin.toolbar.getByRole('status', { name: 'Requests waiting' });
    await expect(count).toHaveText('2');
    await admin.press('Access Requests');
    await expect(admin.panel('access-requests')).toContainText('For the <b>spring</b> launch');
    await decide(visitor, 'App Family', 'Approve', 'Welcome');
    await expect(overlay.toasts).toContainText('You have been given access to: Bundles');
    await decide(visitor, 'Publishing', 'Deny', 'After your first review');
    await expect(admin.panel('access-requests')).toBeFocused();
    await expect(count).toHaveCount(0);
  });

  await test.step('the newcomer hears of both without a reload', async () => {
    await page.clock.fastForward(10_000);
    await expect(asking.getByRole('status')).toContainText(/Denied.*After your first review/);
    await overlay.idle();
    await expect(button(overlay.toolbar, 'Mode: Preview')).toBeVisible();
    await overlay.switchTo('Live');
    await overlay.press('Create');
    await button(card(overlay, 'App Family'), 'App Family').click();
    await page.getByLabel('Family Name').fill('Spring apps');
    await button(overlay.panel('create-family').locator('form'), 'Create').click();
    await expect(overlay.toasts).toContainText('Created the app family.');
    expect(await tryTheServer()).toBe(200);
    await button(page, 'Demo Newcomer').click();
    await expect(overlay.panel('user')).toContainText('You are not yet associated with any teams.');
    await expect(page.getByRole('list', { name: 'Permissions' })).toContainText('catalog.edit');
  });

  await test.step('revoking locks it again, and all of it is on record', async () => {
    await visitor.getByRole('tab', { name: 'Granted' }).click();
    await decide(visitor, 'Demo Newcomer', 'Revoke', 'The launch is over');
    await expect(overlay.toasts).toContainText('You no longer have access to: Bundles');
    expect(await tryTheServer()).toBe(403);
    await visitor.getByRole('tab', { name: 'Record' }).click();
    await expect(visitor.getByRole('list', { name: 'Record' }).getByRole('listitem')).toContainText(
      [
        'Demo Admin revoked Bundles, media groups and families from Demo Newcomer.The launch is over',
        'Demo Admin denied Demo Newcomer access to Publishing.',
        'Demo Admin gave Demo Newcomer Bundles, media groups and families, for App Family.Welcome',
      ],
    );
    await page.clock.fastForward(10_000);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(overlay.panel('user')).toContainText('You do not yet have any permissions.');
  });
});

test("the launcher's links lead somewhere, and a host brings its own tools and help", async ({
  page,
  overlay,
  faults,
  context,
}) => {
  await overlay.open(LESSON, 'admin');
  await overlay.press('Create');
  await expect(overlay.panel('create')).toContainText('Admin · Brightpath');
  await button(page, 'Demo Admin').click();
  await expect(page.getByRole('list', { name: 'Teams' }).getByRole('listitem')).toContainText([
    'Platform · Administrators',
    'Curriculum · Lesson authors',
  ]);
  await page.keyboard.press('Escape');

  await card(overlay, 'Prototype App').getByRole('link').click();
  await expect(page).toHaveURL('/admin/create/app?prototype=1');
  await expect(overlay.site).toContainText('The host app provides this tool');
  const opening = context.waitForEvent('page');
  await card(overlay, 'Toggles').getByRole('link').click();
  await expect((await opening).getByRole('heading')).toHaveText('A tool for feature toggles');
  await page.getByRole('searchbox', { name: 'Search tools' }).fill('zzz');
  await expect(overlay.panel('create')).toContainText('No tool matches "zzz".');

  faults.fail('/v1/docs/');
  await button(page, 'Help').click();
  await button(page, 'Try again').click();
  await button(page, 'asking for access').click();
  await expect(
    overlay.panel('info').getByRole('heading', { name: 'Asking for access' }),
  ).toBeVisible();

  await page.route('/own/docs/**', (route) =>
    route.fulfill(
      route.request().url().endsWith('/Office/rota') ? { body: '# Our rota' } : { status: 404 },
    ),
  );
  await page.evaluate(
    async (token) => {
      window.Acetate.destroy();
      const entries = ['rota', 'post'].map((id) => ({
        id,
        group: 'Office',
        title: id,
        link: `/${id}`,
      }));
      await window.Acetate.init({ getToken: () => token, docsUrl: '/own', launcher: { entries } });
      await window.Acetate.open('info', { path: '/no/where' });
    },
    (await (await page.request.post('/demo/sign-in', { data: { user: 'admin' } })).json()).token,
  );
  await expect(overlay.panel('info')).toContainText('Could not find provided path /no/where');
  await overlay.press('Create');
  await page.getByRole('button', { name: /^Locked or not set up/ }).click();
  await expect(card(overlay, 'Quizzes')).toContainText('No URL is set for this tool');
  for (const [id, text] of [
    ['rota', 'Our rota'],
    ['post', 'No details for this tool yet.'],
    ['Quizzes', 'Have ready'],
  ]) {
    await button(page, `Details of ${id}`).click();
    await expect(overlay.panel('area')).toContainText(text);
    await page.keyboard.press('Escape');
  }
});
