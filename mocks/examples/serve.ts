import { fileURLToPath } from 'node:url';
import { listen, serveFiles } from 'acetate-editor/server';
import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import { createSite as reactSsr } from './react-ssr/site.tsx';
import { createSite as serverRendered } from './server-rendered/site.ts';
import { createSite as vue } from './vue/site.ts';

export const EXAMPLES = {
  'server-rendered': {
    createSite: serverRendered,
    start: '/school/courses/fractions?as=editor&acetate=1',
  },
  vue: { createSite: vue, start: '/?as=editor&acetate=1#/courses/fractions' },
  'react-ssr': { createSite: reactSsr, start: '/learn/lesson/fractions?as=editor&acetate=1' },
};

export type ExampleName = keyof typeof EXAMPLES;

/** Serves an example, with the backend at `apiUrl` behind the same origin, as a reverse proxy would. */
export async function serveExample(name: ExampleName, apiUrl: string, port = 0) {
  const { createSite, start } = EXAMPLES[name];
  const app = new Hono();
  for (const prefix of ['/v1', '/acetate', '/demo']) {
    app.all(`${prefix}/*`, ({ req }) =>
      proxy(apiUrl + req.path + new URL(req.url).search, { raw: req.raw, signal: null }).catch(
        () => new Response(null, { status: 502 }),
      ),
    );
  }
  app.get('/assets/:file', serveFiles(fileURLToPath(new URL('assets', import.meta.url))));
  app.route('/', createSite(apiUrl));

  const listener = await listen(port, '127.0.0.1');
  listener.serve(app.fetch);
  const url = `http://127.0.0.1:${listener.port}`;
  return { url, editUrl: url + start, close: listener.close };
}
