// Builds the apps, and serves them beside a real Acetate server that holds the same pages.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { SignJWT } from 'jose';
import { newAsset } from '../../dist/model.js';
import { createApp, listen, openDatabase, seedIfEmpty, serveFiles } from '../../dist/server.js';
import { longText } from './long-text.js';
import { PAGES, sectionsOf } from './pages.js';

const SECRET = 'a secret for the benchmark, on loopback only';
const APPS = ['floor', 'acetate', 'puck', 'craft', 'tiptap'];

const STYLE = `body { margin: 0; font: 16px sans-serif }
  aside { position: fixed; top: 0; right: 0; width: 300px; padding: 16px }
  .long-text { width: 720px; margin: 0 40px; line-height: 1.6 }`;

function buildApps(apps, outdir) {
  return build({
    entryPoints: apps.map((name) => `e2e/bench/apps/${name}.jsx`),
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    alias: {
      'acetate-editor/react': resolve('dist/react.js'),
      'acetate-editor/runtime': resolve('dist/runtime.js'),
      // An alias is looked up from the project's root. Puck's own Tiptap lies nearer, and is another version.
      ...(apps.includes('tiptap') && { '@tiptap/core': '@tiptap/core' }),
    },
    tsconfigRaw: {},
    logLevel: 'error',
  });
}

function assetsOf(name) {
  const toNode = ({ id, text }) => ({ id, settings: { component: 'Heading' }, text: { text } });
  const sections = sectionsOf(name).map(({ id, headings }) =>
    newAsset({
      id: `${name}-${id}`,
      title: id,
      product_id: 'bench',
      type: 'section',
      subtype: 'Component',
      tree: { id, settings: { component: 'Section' }, slotMap: { items: headings.map(toNode) } },
    }),
  );
  const section_ids = sections.map(({ id }) => id);
  const page = { id: `page-${name}`, title: name, product_id: 'bench', section_ids };
  return [newAsset({ ...page, type: 'page', subtype: 'Lesson' }), ...sections];
}

function longTextAssets() {
  const body = { format: 'proseMirror', doc: longText() };
  const tree = { id: 'text', settings: { component: 'RichText' }, text: { body } };
  const shared = { title: 'Long text', product_id: 'bench' };
  return [
    newAsset({
      ...shared,
      id: 'page-text',
      type: 'page',
      subtype: 'Lesson',
      section_ids: ['text'],
    }),
    newAsset({ ...shared, id: 'text', type: 'section', subtype: 'Component', tree }),
  ];
}

function htmlOf(name, token) {
  const head = {
    acetate: '<script defer src="/acetate/loader.js"></script>',
    tiptap: '<link rel="stylesheet" href="/acetate/maths.css">',
    puck: '<link rel="stylesheet" href="/apps/puck.css">',
  };
  return `<!doctype html><html lang="en"><style>${STYLE}</style>${head[name] ?? ''}
    <script type="module" src="/apps/${name}.js"></script>
    <body data-token="${token}"><div id="app"></div></body></html>`;
}

export async function serve(apps = APPS) {
  const folder = await mkdtemp(join(tmpdir(), 'acetate-bench-'));
  await buildApps(apps, join(folder, 'apps'));
  const database = await openDatabase({ folder: join(folder, 'data') });
  await seedIfEmpty(database.db, {
    author: { id: 'bench', username: 'bench', full_name: 'Benchmark' },
    apps: [
      { id: 'bench', sur_id: 'bench', code: 'B', display_name: 'Bench', status_id: 1, config: {} },
    ],
    mediaGroups: [],
    themes: [],
    assets: [...Object.keys(PAGES).flatMap(assetsOf), ...longTextAssets()],
    children: {},
    permissions: { bench: ['content.edit'] },
  });
  const token = await new SignJWT({ sub: 'bench' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1d')
    .sign(new TextEncoder().encode(SECRET));

  const app = createApp({
    ...database,
    identity: { secret: SECRET },
    browserFolder: 'dist/browser',
  });
  app.get('/apps/:file', serveFiles(join(folder, 'apps')));
  app.get('/long-text.json', (context) => context.json(longText()));
  for (const name of APPS) app.get(`/run/${name}`, (context) => context.html(htmlOf(name, token)));
  const listener = await listen(0, '127.0.0.1');
  listener.serve(app.fetch);

  return {
    url: `http://127.0.0.1:${listener.port}`,
    async close() {
      await listener.close();
      await database.close();
      await rm(folder, { recursive: true });
    },
  };
}
