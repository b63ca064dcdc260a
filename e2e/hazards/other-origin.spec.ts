import { once } from 'node:events';
import { createServer } from 'node:http';
import { runCommand } from '../support/command.ts';
import { expect, expectOverlayToWork, STRICT_POLICY, test } from '../support/hostile-host.ts';
import { copySeededFolder } from '../support/seed-once.ts';

test("a host on another origin loads chunks from the loader's, and saves there", async ({
  page,
  overlay,
  request,
}) => {
  let url = '';
  // The demo site, but with the loader and the overlay's API at `url`.
  const host = createServer(async (sent, response) => {
    if (sent.url === '/acetate/maths.css')
      return response.writeHead(307, { Location: url + sent.url }).end();
    if (sent.url.startsWith('/acetate/')) return response.writeHead(404).end();
    const isPost = sent.method === 'POST';
    const reply = await fetch(
      url + sent.url,
      isPost ? { method: 'POST', body: sent, duplex: 'half' } : {},
    );
    const body = (await reply.text()).replace(
      '<script defer src="/acetate/loader.js"></script>',
      `<script src="${url}/acetate/loader.js"></script>
      <script nonce="host">
        const { init } = Acetate;
        Acetate.init = (options) => init({ ...options, apiUrl: '${url}' });
      </script>`,
    );
    response.setHeader('Content-Security-Policy', STRICT_POLICY.replace("'self'", `'self' ${url}`));
    response
      .writeHead(reply.status, { 'Content-Type': reply.headers.get('Content-Type') })
      .end(body);
  });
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
    url = await server.ready;
    await overlay.open(`${origin}/lesson/fractions`);
    await expectOverlayToWork(page, overlay);
    const stored = await request.get(`${url}/v1/composed_page?path=/lesson/fractions`);
    expect(await stored.text()).toContain('an open book');
  } finally {
    await page.close();
    host.close().closeAllConnections();
    await server.stop();
  }
});
