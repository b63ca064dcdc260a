import { getResponse } from 'msw';
import { createDocumentBackend } from '../../mocks/document-backend.ts';
import { seed } from '../../mocks/seed/index.ts';
import { listPanels } from '../support/panel-registry.ts';
import { expect, test } from '../support/test.ts';

/** A host that draws its documents itself: each text of each node, as a paragraph. */
function startHost() {
  const app = document.getElementById('app');
  const listeners = new Set();
  const draw = (node) => {
    const element = Object.assign(document.createElement('div'), { style: 'padding: 4px' });
    element.dataset.nodeId = node.id;
    for (const [key, text] of Object.entries(node.text ?? {})) {
      const paragraph = element.appendChild(document.createElement('p'));
      paragraph.dataset.textKey = key;
      paragraph.textContent = typeof text === 'string' ? text : '';
    }
    element.append(
      ...Object.values(node.slotMap ?? {})
        .flat()
        .map(draw),
    );
    return element;
  };
  const drawSection = ({ id, tree }) => {
    const element = draw(tree);
    element.dataset.sectionId = id;
    return element;
  };

  window.sent = [];
  return window.Acetate.init({
    apiUrl: '/theirs',
    getToken: () => 'staff-token',
    authHeader: 'X-Staff-Token',
    authScheme: '',
    credentials: 'omit',
    fetch: (url, init) => window.sent.push(init.credentials) && fetch(url, init),
    catalogue: '/demo/catalogue.json',
    otherOperations: false,
    operations: {
      readUser: { path: '/cms/me' },
      readPermissions: { baseUrl: '/accounts', path: '/cms/me/rights' },
      saveEdits: { access: ['write'] },
      listStatuses: { run: () => ({ statuses: [{ id: 1, name: 'Published', level: 1 }] }) },
    },
    documents: {
      path: '/cms/documents/{id}',
      levelsAt: (path) => ({ page: path.split('/').at(-1) }),
    },
    host: {
      getContext: () => ({ url: location.pathname }),
      subscribe: (listener) => listeners.add(listener) && (() => listeners.delete(listener)),
      preview: (page) => page && app.replaceChildren(...page.sections.map(drawSection)),
      refresh() {},
      navigate() {},
    },
  });
}

test('a backend with its own paths, whole documents and none of our calls is edited', async ({
  page,
  overlay,
}) => {
  const { handlers, documents } = createDocumentBackend(seed.assets, 'staff-token');
  const unanswered = [];
  await page.route(/\/(v1|cms)\//, async (route) => {
    const sent = route.request();
    const init = { method: sent.method(), headers: sent.headers(), body: sent.postDataBuffer() };
    const reply = await getResponse(handlers, new Request(sent.url(), init));
    if (!reply) unanswered.push(sent.url());
    await route.fulfill({ status: reply?.status ?? 404, body: await reply?.text() });
  });
  await page.route('**/courses/fractions?*', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<!doctype html><script src="/acetate/loader.js"></script><main id="app"></main>',
    }),
  );
  await page.goto('/courses/fractions?acetate=1');
  await page.evaluate(startHost);
  const cards = () => documents.get('fractions-plan').tree.slotMap.content[0].slotMap.items;

  await overlay.site.getByText('Warm up').click();
  await expect(overlay.toolbar.getByRole('img')).toHaveAccessibleName('Published');
  const theirs = structuredClone(documents.get('fractions-plan'));
  theirs.tree.slotMap.content[0].slotMap.items[1].text.title = 'Theirs';
  documents.set('fractions-plan', { ...theirs, version: 2 });
  await overlay.field('Title').fill('Limber up');
  await overlay.saved();
  expect(cards().map(({ text }) => text.title)).toEqual(['Limber up', 'Theirs', 'Practise']);

  await test.step('moves stay within a section, and there is no Draft', async () => {
    await page
      .getByRole('button', { name: /^Move to/ })
      .first()
      .click();
    await expect(page.getByRole('option')).toHaveText([/Band/, /Columns/, /Card/, /Card/]);
    await page.keyboard.press('Escape');
    await overlay.toolbar.getByRole('button', { name: 'Mode: Live' }).click();
    await expect(page.getByRole('menuitem')).toHaveText([/^Live/, /^Preview/]);
    await page.keyboard.press('Escape');
  });

  const menu = await overlay.listMenu();
  expect(menu).toContain('Outline');
  for (const lacking of ['Drafts', 'Curriculum', 'Find and Replace'])
    expect(menu).not.toContain(lacking);

  await overlay.press('Add Sections');
  await page.getByRole('button', { name: 'Add Accordion', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Add to Page' }).click();
  await overlay.saved();
  expect(documents.get(documents.get('fractions').section_ids.at(-1)).tree.settings.component).toBe(
    'Accordion',
  );

  await test.step('no panel asks for more, or waits for ever', async () => {
    for (const { key } of await listPanels()) {
      await page.evaluate((panel) => window.Acetate.open(panel), key);
      await expect(overlay.panel(key)).toBeVisible();
      await expect
        .soft(overlay.panel(key).getByRole('progressbar'), key)
        .toHaveCount(0, { timeout: 3000 });
      await expect.soft(overlay.panel(key), key).not.toContainText('has failed', { timeout: 100 });
    }
  });
  expect([unanswered, await page.evaluate(() => [...new Set(window.sent)])]).toEqual([
    [],
    ['omit'],
  ]);
});
