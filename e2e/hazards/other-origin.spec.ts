import { once } from 'node:events';
import { createServer } from 'node:http';
import { runCommand } from '../support/command.ts';
import { copySeededFolder } from '../support/seed-once.ts';
import { expect, test } from '../support/test.ts';

test("a host on another origin loads chunks from the loader's, and saves there", async ({
  page,
  overlay,
  request,
}) => {
  let html = '';
  const host = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${host.address().port}`;
  const server = runCommand(
    'demo',
    '--port',
    '0',
    '--data',
    copySeededFolder(),
    '--allow-origin',
    origin,
  );

  try {
    const url = await server.ready;
    const { token } = await (
      await request.post(`${url}/demo/sign-in`, { data: { user: 'editor' } })
    ).json();
    html = `<!doctype html>
      <script src="${url}/acetate/loader.js" data-api-url="${url}" data-catalogue="${url}/demo/catalogue.json" data-atlas-url="/atlas" data-token="${token}"></script>
      <h1 data-section-id="fractions-plan" data-node-id="n3" data-text-key="title">Warm up</h1>`;

    await page.goto(`${origin}/lesson/fractions?acetate=1`);
    await expect(overlay.toolbar).toContainText('Fractions');
    await page.getByRole('heading', { level: 1 }).click();
    await expect(
      overlay.properties.getByRole('button', { name: 'Edit in the page editor' }),
    ).toBeEnabled();
    await overlay.field('Title').fill('Limber up');
    await overlay.saved();
    expect(
      await (await request.get(`${url}/v1/composed_page?path=/lesson/fractions`)).text(),
    ).toContain('Limber up');
  } finally {
    host.close().closeAllConnections();
    await server.stop();
  }
});
