import { grant } from '../../src/server/admin/users/permissions.ts';
import { button, select, textbox } from '../support/controls.ts';
import { overlayOf } from '../support/overlay.ts';
import { expect, test } from '../support/test.ts';

const LESSON = '/lesson/fractions';
const ADMINISTRATION = ['content.edit', 'catalog.edit', 'apps.configure', 'access.manage'];

const openPanel = (page, key, props?) =>
  page.evaluate(([name, given]) => window.Acetate.open(name, given), [key, props]);
const row = (scope, text) => scope.getByRole('listitem').filter({ hasText: text });

test("an editor of another app is locked out here, asks, and this app's manager decides", async ({
  page,
  overlay,
  visitor,
  demo,
}) => {
  await grant(demo.db, 'newcomer', ['content.edit'], 'story-trail');
  await grant(demo.db, 'qa', ['access.manage'], 'brightpath');
  await page.clock.install();
  await overlay.open(LESSON, 'newcomer');
  await expect(button(overlay.toolbar, 'Mode: Preview')).toBeVisible();
  await overlay.site.getByText('Warm up').click();
  await expect(overlay.properties).toContainText(
    'Needs the Content editing permission for Brightpath',
  );
  await button(overlay.properties, 'Request Access').click();
  const asking = overlay.panel('request-access');
  await expect(select(asking, 'Needed in').getByRole('option')).toHaveText([
    'Brightpath',
    'All apps',
  ]);
  await button(asking, 'Request Access').click();
  await expect(asking.getByRole('status')).toContainText(/Request Sent.*Brightpath/);

  await openPanel(page, 'request-access', { needs: ['themes.edit'] });
  await select(asking, 'Needed in').selectOption('All apps');
  await button(asking, 'Request Access').click();
  await expect(asking.getByRole('status')).toContainText(/Request Sent.*All apps/);

  const manager = overlayOf(visitor);
  await manager.open(LESSON, 'qa');
  await manager.press('Access Requests');
  const waiting = visitor.getByRole('list', { name: 'Waiting requests' }).getByRole('listitem');
  await expect(waiting).toHaveText([/Content editing.*Brightpath/]);
  await button(waiting, 'Approve').click();
  const dialog = visitor.getByRole('dialog', { name: 'Approve access' });
  await expect(dialog).toContainText('Demo Newcomer · Content editing · Brightpath');
  await button(dialog, 'Approve').click();
  await expect(waiting).toHaveCount(0);

  await page.clock.fastForward(10_000);
  await openPanel(page, 'user');
  await expect(page.getByRole('list', { name: 'Permissions' })).toContainText(
    'Only in Brightpath, Story Trail',
  );
  await expect(button(overlay.toolbar, 'Mode: Preview')).toBeVisible();
  await overlay.switchTo('Live');
  await expect(button(overlay.toolbar, 'Mode: Live')).toBeVisible();

  await visitor.getByRole('tab', { name: 'Granted' }).click();
  const grants = visitor.getByRole('list', { name: 'Granted permissions' }).getByRole('listitem');
  await expect(grants).toHaveText([/Newcomer · Content editing.*Brightpath/, /Access management/]);
  await button(grants.first(), 'Revoke').click();
  await textbox(visitor, 'Reason').fill('Back to Story Trail');
  await button(visitor.getByRole('dialog'), 'Revoke').click();
  await expect(manager.toasts).toContainText('no longer has Content editing for Brightpath.');
  const left = demo.db.selectFrom('user_permissions').where('user_id', '=', 'newcomer');
  expect(await left.select('product_id').execute()).toEqual([{ product_id: 'story-trail' }]);
});

test("a panel about a record follows the record's app, and not the one being edited", async ({
  page,
  overlay,
  demo,
}) => {
  await grant(demo.db, 'newcomer', ADMINISTRATION, 'story-trail');
  await demo.db
    .updateTable('assets')
    .set({ product_id: 'story-trail' })
    .where('id', '=', 'about')
    .execute();
  await overlay.open(LESSON, 'newcomer');

  await openPanel(page, 'edit-media-group', { id: 'number-nook-grade-1-data' });
  const group = overlay.panel('edit-media-group');
  await expect(group).toContainText(
    'Needs the Bundles, media groups and families permission for Number Nook.',
  );
  await button(group, 'Request Access').click();
  await expect(select(page, 'Needed in')).toHaveValue('number-nook');

  // Preview saves nothing, and it is all that this user has in Brightpath.
  await grant(demo.db, 'newcomer', ['themes.edit'], 'brightpath');
  await overlay.open(LESSON, 'newcomer');
  await openPanel(page, 'edit-asset-metadata', { id: 'about' });
  await expect(textbox(overlay.panel('edit-asset-metadata'), 'Title')).toBeEditable();
  await openPanel(page, 'edit-asset-metadata', { id: 'moon' });
  await expect(overlay.panel('edit-asset-metadata')).toContainText('permission for Brightpath.');

  await openPanel(page, 'create-sku');
  await expect(select(overlay.panel('create-sku'), 'App').getByRole('option')).toHaveText([
    'Story Trail',
  ]);
  await openPanel(page, 'create-family');
  await expect(overlay.panel('create-family')).toContainText('permission for all apps.');

  await openPanel(page, 'app-config');
  await expect(button(row(page, 'Number Nook'), 'Request Access')).toBeVisible();
  await page.getByRole('button', { name: /^Story Trail/ }).click();
  await expect(button(page.getByRole('dialog', { name: 'App Config' }), 'Save')).toBeVisible();
});

test('locks follow the app that the host names, and the first app when it names none', async ({
  page,
  overlay,
  demo,
}) => {
  await grant(demo.db, 'newcomer', ['content.edit'], 'story-trail');
  await overlay.open(LESSON, 'newcomer');
  const { token } = await (
    await page.request.post('/demo/sign-in', { data: { user: 'newcomer' } })
  ).json();
  const openCreatePage = (app?) =>
    page.evaluate(
      async ([given, id]) => {
        window.Acetate.destroy();
        await window.Acetate.init({ getToken: () => given, app: id });
        await window.Acetate.open('create-page');
      },
      [token, app],
    );
  const panel = overlay.panel('create-page');

  await openCreatePage('story-trail');
  await expect(textbox(panel, 'Title')).toBeEditable();
  await openCreatePage();
  await expect(panel).toContainText('Needs the Content editing permission for Brightpath.');
});

test("the server's refusal names the permission as the locks do", async ({
  page,
  overlay,
  faults,
}) => {
  await overlay.open(LESSON);
  await overlay.site.getByText('Count the jumps, not the marks').click();
  faults.fail('/v1/edits', 403, 'This needs the content.edit permission for Brightpath.');
  await overlay.field('Text').fill('Count the hops');
  await expect(page.getByRole('alertdialog')).toContainText(
    'needs the Content editing permission for Brightpath.',
  );
});
