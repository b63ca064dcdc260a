// The server's half: a store for each request, rendered to HTML and handed on as a snapshot.
import { createPageStore } from 'acetate-editor/runtime';
import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import { renderToString } from 'react-dom/server';
import { App, routes } from './App.tsx';

export function createSite(apiUrl: string) {
  return new Hono().get('/learn/*', async (context) => {
    // Browsers reach the backend through this site, and not at `apiUrl`.
    const store = createPageStore({ apiUrl, routes, mathsUrl: '/acetate/maths.css' });
    store.open(context.req.url);
    const snapshot = await store.takeSnapshot();
    const { page } = snapshot.state;

    return context.html(
      html`<!doctype html>
          <html lang="en">
            <title>${page?.title}</title>
            <link rel="stylesheet" href="/assets/example.css" />
            <script src="/acetate/loader.js"></script>
            <script type="module" src="/assets/react-ssr.js"></script>
            <div id="app" data-snapshot="${JSON.stringify(snapshot)}">${raw(renderToString(<App store={store} />))}</div>
          </html>`,
      page ? 200 : 404,
      snapshot.preview && { 'Cache-Control': 'private, no-store', 'X-Robots-Tag': 'noindex' },
    );
  });
}
