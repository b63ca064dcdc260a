import { expect, expectOverlayToWork, test } from '../support/hostile-host.ts';

/** Keeps `window.leftovers()` true: what listens to, watches or polls the host for Acetate's code. */
function trackLeftovers() {
  const live = new Set();
  const isAcetate = () => new Error().stack.includes('/acetate/');
  const isHost = (target) => !(target instanceof Node) || target.getRootNode() === document;
  const captures = (options) => Boolean(typeof options === 'object' ? options?.capture : options);
  const drop = (matches) => {
    for (const entry of live) if (matches(entry)) live.delete(entry);
  };
  function after(owner, name, note) {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this ?? window, args, result);
      return result;
    };
  }

  after(EventTarget.prototype, 'addEventListener', (target, [name, listener, options]) => {
    const lasts = [window, visualViewport].includes(target) || target instanceof Node;
    if (!lasts || !isAcetate()) return;
    live.add({ target, name, listener, capture: captures(options), signal: options?.signal });
  });
  after(EventTarget.prototype, 'removeEventListener', (target, [name, listener, options]) =>
    drop(
      (entry) =>
        entry.target === target &&
        entry.name === name &&
        entry.listener === listener &&
        entry.capture === captures(options),
    ),
  );
  for (const { name, prototype } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    after(
      prototype,
      'observe',
      (observer, [target]) => isAcetate() && live.add({ name, observer, target }),
    );
    after(prototype, 'disconnect', (observer) => drop((entry) => entry.observer === observer));
  }
  after(window, 'setInterval', (_, __, timer) => isAcetate() && live.add({ name: 'timer', timer }));
  after(window, 'clearInterval', (_, [timer]) =>
    drop((entry) => entry.timer && entry.timer === timer),
  );

  window.leftovers = () =>
    [...live]
      .filter(({ target, signal }) => isHost(target) && !signal?.aborted)
      .map(({ name }) => name);
}

const describeHost = () => ({
  html: document.documentElement.outerHTML,
  sheets: document.adoptedStyleSheets.length,
  history: [history.length, history.state],
  properties: Object.keys(document),
});

test("destroy leaves the host's DOM as it was, and no listener, observer or timer", async ({
  page,
  overlay,
}) => {
  await page.addInitScript(trackLeftovers);
  await page.goto('/lesson/fractions?as=editor');
  await expect(page.getByRole('button', { name: 'Edit page' })).toBeVisible();
  await expect(overlay.site.getByRole('link', { name: /puddles/ })).toBeAttached();
  const before = await page.evaluate(describeHost);
  before.html = before.html.replace(/<acetate-toggle.*<\/acetate-toggle>/, '');

  await page.getByRole('button', { name: 'Edit page' }).click();
  await expect(overlay.toolbar).toContainText('Fractions');
  await expectOverlayToWork(page, overlay);
  const undo = overlay.toolbar.getByRole('button', { name: 'Undo' });
  while (await undo.isEnabled()) await undo.click();
  await overlay.saved();

  // With the rich text editor and one of its menus open.
  await overlay.properties.getByRole('button', { name: 'Edit Body' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Paragraph', exact: true }).click();
  expect(await page.evaluate(() => window.leftovers())).toContain('keydown');
  await page.evaluate(() => window.Acetate.destroy());

  await expect.poll(() => page.evaluate(() => window.leftovers())).toEqual([]);
  await expect.poll(() => page.evaluate(describeHost)).toEqual(before);
});
