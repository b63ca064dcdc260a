import { button, select, textbox } from '../support/controls.ts';
import { pointOf } from '../support/pointer.ts';
import { expect, test } from '../support/test.ts';

const row = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name}`) });

async function launch(overlay, tool) {
  await overlay.press('Create');
  await button(overlay.panel('create'), tool).click();
}

test('a bundle is made from a pasted column, and an edit keeps its courses', async ({
  page,
  overlay,
  keysOnly,
  faults,
  demo,
}) => {
  const stored = () =>
    demo.db.selectFrom('product_skus').selectAll().where('status_id', '=', 3).execute();
  await overlay.open('/lesson/fractions', 'admin');
  const listed = page.waitForRequest('**/v1/product_skus/?*');
  await launch(overlay, 'All Bundles');
  expect((await listed).url()).toContain('?is_descending=false&order_by=name&per_page=50');
  const narrowed = page.waitForRequest('**/v1/product_skus/?*&product_id=brightpath');
  await select(page, 'App').selectOption('Brightpath');
  await narrowed;
  await button(page, 'New Bundle').click();
  const form = overlay.panel('create-sku');
  await button(form, 'Create').click();
  await expect(form.getByRole('alert')).toHaveText([
    'Name is required.',
    'Status is required.',
    'Country is required.',
  ]);

  await expect(form.getByRole('group', { name: 'Countries' }).locator('label')).toHaveText([
    'United States',
    'Canada',
    'United Kingdom',
    'Global - International',
  ]);
  await textbox(form, 'Name').fill('Autumn trial');
  for (const [id, name] of [
    ['1', 'Active'],
    ['2', 'Future'],
  ])
    await expect(select(form, 'Status').getByRole('option', { name, exact: true })).toHaveAttribute(
      'value',
      id,
    );
  await select(form, 'Status').selectOption('Inactive');
  await expect(form.getByRole('group', { name: 'Regions' })).toHaveCount(0);
  await form.getByLabel('United States', { exact: true }).check();
  await form.getByLabel('Filter regions').fill('tex');
  await form.getByLabel('Texas').check();
  await form.getByLabel('Brightpath Core').check();
  await textbox(form, 'Course ids').fill(' c-1 \r\n\r\nc-2\t\r\nc-1\r\n');
  faults.loseReply('/v1/product_skus');
  await button(form, 'Create').click();
  await expect(overlay.toasts).toContainText('Unable to create Product SKU Bundle');
  await button(form, 'Create').click();
  await expect(overlay.toasts).toContainText('Created new Product SKU Bundle');
  expect(await stored()).toMatchObject([
    { region_ids: ['US-TX'], part_guids: ['brightpath-core', 'c-1', 'c-2'] },
  ]);

  // A row's badge is part of its click target.
  const bundle = page.getByRole('listitem').filter({ hasText: 'Autumn trial' });
  if (keysOnly) await row(page, 'Autumn trial').click();
  else await page.mouse.click(...(await pointOf(bundle.getByText('Inactive'))));
  const edit = overlay.panel('edit-sku');
  await edit.getByLabel('Canada').check();
  await edit.getByLabel('United States', { exact: true }).uncheck();
  await edit.getByLabel('Brightpath Extras').check();
  await expect(textbox(edit, 'Course ids')).toHaveCount(0);
  faults.fail('/v1/product_skus/');
  await button(edit, 'Update').click();
  await expect(overlay.toasts).toContainText('Unable to update Product SKU Bundle');
  await button(edit, 'Update').click();
  await expect(overlay.toasts).toContainText('Updated Product SKU Bundle');
  expect(await stored()).toMatchObject([
    {
      country_codes: ['CA'],
      region_ids: [],
      part_guids: ['brightpath-core', 'brightpath-extras', 'c-1', 'c-2'],
    },
  ]);
});

test("a media group is made and edited, and saving one app's groups keeps every other app's", async ({
  page,
  overlay,
  faults,
  demo,
  stored,
}) => {
  await overlay.open('/night-gardener', 'admin');
  faults.fail('/v1/media_groups/');
  await launch(overlay, 'All Media Groups');
  await expect(overlay.toasts).toContainText('ProblemUnable to fetch media groups');
  await button(page, 'Try again').click();
  await button(page, 'New Media Group').click();
  await select(page, 'Product').selectOption('Number Nook');
  await textbox(page, 'Name').fill('Puzzles');
  await expect(textbox(page, 'Friendly name')).toHaveValue('Puzzles');
  await textbox(page, 'Friendly name').fill('Brain teasers');
  await textbox(page, 'Name').fill('Puzzle pack');
  faults.fail('/v1/media_groups');
  await button(overlay.panel('create-media-group'), 'Create').click();
  await expect(overlay.toasts).toContainText(
    'Unable to create media group: The database is resting.',
  );
  await button(overlay.panel('create-media-group'), 'Create').click();
  await expect(overlay.toasts).toContainText('CreatedMedia Group was created');
  expect((await faults.bodies('/v1/media_groups')).at(-1)).toEqual({
    name: 'Puzzle pack',
    friendly_name: 'Brain teasers',
    product_id: 'number-nook',
    sales_type_id: 1,
    is_active: true,
  });
  await button(page, 'Page 2').click();
  await expect(row(page, 'Puzzle pack')).toBeVisible();
  faults.fail('/v1/media_groups/');
  await row(page, 'Puzzle pack').click();
  await expect(overlay.toasts).toContainText(/Unable to fetch media group(?!s)/);
  await button(page, 'Try again').click();
  await expect(textbox(page, 'Friendly name')).toHaveValue('Brain teasers');
  await page.getByRole('switch', { name: 'Active' }).click();
  faults.fail('/v1/media_groups/', 200);
  await button(page, 'Update').click();
  await expect(overlay.toasts).toContainText('Unable to update media group');
  await button(page, 'Update').click();
  await expect(overlay.toasts).toContainText('UpdatedMedia Group was updated');
  await expect(page.getByRole('listitem').filter({ hasText: 'Puzzle pack' })).toContainText(
    'Inactive',
  );

  await page.evaluate(() => window.Acetate.open('edit-asset', { id: 'night-gardener' }));
  const selections = faults.holdReply('/v1/assets/night-gardener/media_groups');
  await button(overlay.panel('edit-asset'), 'Media Groups').click();
  const panel = overlay.panel('edit-asset-media-groups');
  await expect(button(panel, 'Save')).toBeDisabled();
  selections.release();
  await expect(panel.getByRole('listitem')).toContainText([
    '1 of 2 Media Groups',
    '0 of 57 Media Groups',
    '1 of 3 Media Groups',
  ]);
  await row(panel, 'Number Nook').click();
  await button(panel, 'Add all').click();
  await expect(row(panel, 'Number Nook')).toContainText('57 of 57');
  await button(panel, 'Remove all').click();
  await panel.getByLabel('Filter media groups').fill('8 money');
  await button(panel, 'Add 1 shown').click();
  await expect(row(panel, 'Number Nook')).toContainText('1 of 57');
  await row(panel, 'Story Trail').click();
  await expect(panel.getByLabel('Short Stories')).toBeChecked();

  const colleagues = ['brightpath-core', 'story-trail-picture-books', 'lab-bench-nature-study'];
  await demo.db
    .updateTable('assets')
    .set({ media_group_ids: colleagues })
    .where('id', '=', 'night-gardener')
    .execute();
  await button(panel, 'Save').click();
  await expect(overlay.toasts).toContainText('Saved the media groups.');
  expect((await stored.asset('night-gardener')).media_group_ids).toEqual([
    ...colleagues,
    'number-nook-grade-8-money',
  ]);
});

test("a family is renamed, and an app's config is saved, downloaded and reset", async ({
  page,
  overlay,
  demo,
}) => {
  const config = async () =>
    (
      await demo.db
        .selectFrom('apps')
        .selectAll()
        .where('id', '=', 'story-trail')
        .executeTakeFirst()
    ).config;
  await overlay.open('/lesson/fractions', 'admin');
  await launch(overlay, 'All App Families');
  await row(page, 'Home learning').click();
  await textbox(page, 'Family Name').fill('At home');
  await button(page, 'Update').click();
  await expect(overlay.panel('families').getByRole('list', { name: 'App families' })).toHaveText(
    'At homeClassroom apps',
  );

  await launch(overlay, 'App Config');
  await row(page, 'Story Trail').click();
  const dialog = page.getByRole('dialog', { name: 'App Config' });
  await dialog
    .getByRole('textbox')
    .fill('{ "platform-identity": "story-trail", "motto": "Read on" }');
  await button(dialog, 'Save').click();
  await expect(dialog).toHaveCount(0);
  expect((await config()).motto).toBe('Read on');

  await overlay.startDraft();
  await launch(overlay, 'App Config');
  await row(page, 'Story Trail').click();
  await expect(dialog).toContainText('Not part of your draft.');
  const download = page.waitForEvent('download');
  await button(dialog, 'Download JSON').click();
  expect((await download).suggestedFilename()).toBe('story-trail.json');
  await button(dialog, 'Reset App Config').click();
  await expect(page.getByRole('alertdialog')).toContainText(
    'DANGER: Are you sure you want to reset all App Config for the App and start over? This cannot be undone.',
  );
  await button(page, 'Reset').click();
  await expect(dialog).toHaveCount(0);
  expect(await config()).toEqual({ 'platform-identity': 'story-trail' });
});

test('a bundle keeps what a colleague added meanwhile, and a code in use is warned of', async ({
  page,
  overlay,
  demo,
}) => {
  const skus = demo.db.selectFrom('product_skus').selectAll();
  const { id } = await skus.where('product_id', '=', 'brightpath').executeTakeFirstOrThrow();
  const setParts = (part_guids) =>
    demo.db.updateTable('product_skus').set({ part_guids }).where('id', '=', id).execute();
  await setParts(['brightpath-core']);
  await overlay.open('/lesson/fractions', 'admin');
  await page.evaluate((sku) => window.Acetate.open('edit-sku', { id: sku }), id);
  const form = overlay.panel('edit-sku');
  await form.getByLabel('Brightpath Core').uncheck();
  await setParts(['brightpath-core', 'brightpath-extras', 'c-9']);
  await button(form, 'Update').click();
  await expect(overlay.toasts).toContainText('Updated Product SKU Bundle');
  expect(await skus.where('id', '=', id).execute()).toMatchObject([
    { part_guids: ['brightpath-extras', 'c-9'] },
  ]);

  await page.evaluate(() => window.Acetate.open('create-media-group'));
  const group = overlay.panel('create-media-group');
  await textbox(group, 'Name').fill('core!');
  await expect(group.getByRole('note')).toContainText(
    'The code BP-CORE is in use already, by "Brightpath Core".',
  );
  await textbox(group, 'Name').fill('Core two');
  await expect(group.getByRole('note')).toHaveCount(0);
});

test('a faulty schema is refused, and one that is stored leaves Settings working', async ({
  page,
  overlay,
  demo,
}) => {
  const group = { type: 'string', title: 'Group', enum: 'a, b' };
  const config = JSON.stringify({
    'platform-identity': 'brightpath',
    schemas: { page: { properties: { group } } },
  });
  await overlay.open('/lesson/fractions', 'admin');
  await launch(overlay, 'App Config');
  await row(page, 'Brightpath').click();
  const dialog = page.getByRole('dialog', { name: 'App Config' });
  await dialog.getByRole('textbox').fill(config);
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('Group\'s "enum" is not a list, in');

  await demo.db.updateTable('apps').set({ config }).where('id', '=', 'brightpath').execute();
  page.once('dialog', (leaving) => leaving.accept());
  await overlay.open('/lesson/fractions', 'admin');
  await page.evaluate(() => window.Acetate.open('page-settings'));
  const settings = overlay.panel('page-settings');
  await expect(settings).toContainText('Group\'s "enum" is not a list.');
  await textbox(settings, 'Tab title').fill('Halves');
  await overlay.saved();
  await expect(page).toHaveTitle(/Halves/);
});
