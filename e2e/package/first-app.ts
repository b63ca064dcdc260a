import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './install.ts';

/** The first sample in a language from the integration page, with the demo's address filled in. */
function sample(language, demoUrl) {
  const page = readFileSync(join(ROOT, 'docs/guides/integration.md'), 'utf8');
  const [, code] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(page);
  return code.replaceAll('http://127.0.0.1:4400', demoUrl);
}

/** Serves the app of the integration page's first section, once `build` has been told of the demo. */
export async function serveFirstApp(folder) {
  const files = { html: '', script: '' };
  const server = createServer(({ url }, response) => {
    if (url === '/app.js') response.setHeader('Content-Type', 'text/javascript').end(files.script);
    else response.setHeader('Content-Type', 'text/html').end(files.html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
    async build(demoUrl) {
      const stdin = { contents: sample('jsx', demoUrl), loader: 'jsx', resolveDir: folder };
      const { outputFiles } = await build({ stdin, bundle: true, jsx: 'automatic', write: false });
      Object.assign(files, { html: sample('html', demoUrl), script: outputFiles[0].text });
    },
  };
}
