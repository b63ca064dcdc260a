import { button, select, textbox } from '../support/controls.ts';
import { expect, test } from '../support/test.ts';

test('a page is made from a new template, published under a slug, changed, and partly reverted', async ({
  page,
  overlay,
  visitor,
}) => {
  test.slow();
  const { site, toolbar } = overlay;
  const hub = overlay.panel('page');
  const heading = (scope) => scope.getByRole('heading', { level: 2 });
  const expectPupilToSee = async (words) => {
    await visitor.goto('/tides-and-the-moon');
    await expect(heading(visitor)).toHaveText(words);
  };

  async function create(action, type, title, description) {
    await overlay.press('Sitemap');
    await button(page, action).click();
    const form = overlay.panel('create-page');
    await expect(form.getByRole('switch', { checked: true })).toHaveCount(
      action === 'New Template' ? 1 : 0,
    );
    await select(form, 'Page type').selectOption(type);
    await textbox(form, 'Title').fill(title);
    await textbox(form, 'Description').fill(description);
    await button(form, 'Create').click();
    await expect(toolbar).toContainText(title);
  }

  async function showHub() {
    if (await hub.isHidden()) await overlay.press('Current Page');
  }

  async function openFromHub(entry) {
    await showHub();
    await button(hub, entry).click();
  }

  async function setActive() {
    await showHub();
    await button(hub, 'Status: In-Progress').click();
    await page.getByRole('menuitem', { name: 'Active', exact: true }).click();
    await expect(button(hub, 'Status: Active')).toBeVisible();
    await overlay.saved();
  }

  await overlay.open('/');

  await test.step('a lesson template gets a section', async () => {
    await create('New Template', 'Lesson · /lesson/{id}', 'Field trip', 'For lessons outdoors.');
    await setActive();
    await overlay.press('Page Components');
    await overlay.panel('page-components').getByRole('button', { name: /^Add/ }).first().click();
    await button(overlay.panel('add-components'), 'Add Heading').click();
    await overlay.view('Text');
    await overlay.field('Text').fill('{{asset.title}} | {{asset.description}} | {{next.0.title}}');
    await overlay.saved();
  });

  await test.step('a new page inherits it', async () => {
    await create('New Page', 'Lesson', 'Tides', 'Why the sea moves.');
    await openFromHub('Template Settings');
    const choice = select(overlay.panel('page-template'), 'Template');
    const label = await choice.getByRole('option', { name: /^Field trip/ }).textContent();
    await choice.selectOption({ label });
    await expect(heading(site)).toHaveText('Tides | Why the sea moves. |');
  });

  await test.step('it gets a slug and a custom scope', async () => {
    await openFromHub('Settings');
    const settings = overlay.panel('page-settings');
    await textbox(settings, 'Slug').fill('Tides and the Moon');
    await button(settings, 'Save').click();
    await expect(textbox(settings, 'Slug')).toHaveValue('tides-and-the-moon');

    await openFromHub('Custom Scopes');
    const scopes = overlay.panel('edit-page-data');
    await button(scopes, 'Add Scope').click();
    await select(scopes, 'Endpoint').selectOption('Asset search');
    await textbox(scopes, 'Custom key').fill('next');
    await textbox(scopes, 'Words').fill('lemonade');
    await button(scopes, 'Save').click();
    await expect(heading(site)).toHaveText('Tides | Why the sea moves. | Ratios you can taste');
    await overlay.saved();
  });

  await test.step('a comment is pinned', async () => {
    await overlay.press('Page Comments');
    const comments = overlay.panel('page-comments');
    await heading(site).click();
    await textbox(comments, 'Comment on Tides').fill('Bring wellies.');
    await button(comments, 'Add Comment').click();
    await expect(page.getByRole('button', { name: /^Comments on Heading.*: 1$/ })).toBeVisible();
  });

  await test.step('pupils get it by its slug once it is Active, without the comment', async () => {
    const hidden = await visitor.request.get('/v1/composed_page?path=/tides-and-the-moon');
    expect(hidden.status()).toBe(404);
    await setActive();
    await expectPupilToSee('Tides | Why the sea moves. | Ratios you can taste');
    await expect(visitor.getByRole('button', { name: /^Comments on/ })).toHaveCount(0);
  });

  await test.step('two fields change', async () => {
    await button(hub, 'Metadata').click();
    const metadata = overlay.panel('edit-asset-metadata');
    await textbox(metadata, 'Title').fill('Waves');
    await textbox(metadata, 'Description').fill('Why the sea rises.');
    await button(metadata, 'Save Changes').click();
    await expect(metadata).toBeHidden();
    await expectPupilToSee('Waves | Why the sea rises. | Ratios you can taste');
  });

  await test.step('only one is reverted', async () => {
    await button(hub, 'Versions').click();
    const versions = overlay.panel('asset-versions').getByRole('list', { name: 'Versions' });
    await button(versions, '2 fields updated').first().click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      'Title',
      'Description',
    ]);
    await page.keyboard.press('Escape');
    await button(versions, 'View / Revert Changes').nth(1).click();
    const review = page.getByRole('dialog', { name: /^Version/ });
    await review.getByRole('checkbox', { name: 'Title' }).check();
    await button(review, 'Revert').click();
    await expect(heading(site)).toHaveText('Tides | Why the sea rises. | Ratios you can taste');
    await expectPupilToSee('Tides | Why the sea rises. | Ratios you can taste');
  });
});
