// Builds everything into dist. With --watch, rebuilds on each change and keeps the demo running.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, resolve } from 'node:path';
import { build, transform } from 'esbuild';

const SHELL = 'src/shell/mount.tsx';
const FORM = 'src/widgets/schema-form/SchemaForm.tsx';
const isWatching = process.argv.includes('--watch');
const target = ['chrome123', 'firefox128', 'safari17.5'];
const common = { bundle: true, format: 'esm', logLevel: 'warning' };
const forBrowsers = {
  ...common,
  target,
  minify: !isWatching,
  sourcemap: isWatching,
  define: { 'process.env.NODE_ENV': JSON.stringify(isWatching ? 'development' : 'production') },
};

/** Turns `import './thing.css'` into a sheet for the shadow root that travels in the same chunk. */
const adoptStyles = {
  name: 'adopt-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), {
        loader: 'css',
        minify: true,
        target,
      });
      const contents = `import { addStyleSheet } from './src/ui/style-sheets.ts';
        addStyleSheet(${JSON.stringify(code)});`;
      return { contents, resolveDir: process.cwd() };
    });
  },
};

/** Without this, a chunk that imports the index of model or api would bring the whole folder. */
const pureFolders = {
  name: 'pure-folders',
  setup(bundler) {
    const folders = [resolve('src/model'), resolve('src/api')];
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return folders.some((folder) => file.startsWith(folder))
        ? { path: file, sideEffects: false }
        : undefined;
    });
  },
};

/** Runs api/calls.ts now and ships its result, which leaves the operations' schemas on the server. */
const precomputeCalls = {
  name: 'precompute-calls',
  setup(bundler) {
    bundler.onLoad({ filter: /api[\\/]calls\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      const { calls } = await import(
        `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
      );
      return { contents: `export const calls = ${JSON.stringify(calls)};` };
    });
  },
};

/**
 * esbuild makes a chunk for each set of entries that share a module, which would cut the shell into
 * dozens of small files that compress badly. When every lazy entry imports all of it, it stays whole.
 * The same goes for the schema form and its lazy controls.
 */
const keepShellWhole = {
  name: 'keep-shell-whole',
  setup(bundler) {
    const lazyEntries = new Set();
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === 'dynamic-import') lazyEntries.add(resolve(resolveDir, path));
    });
    bundler.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) => {
      if (!lazyEntries.has(path)) return undefined;
      const wholes = path.startsWith(resolve(dirname(FORM))) ? [SHELL, FORM] : [SHELL];
      const imports = wholes.map((file) => `import ${JSON.stringify(resolve(file))};`);
      const contents = `${await readFile(path)}${imports.join('')}`;
      return { contents, loader: extname(path).slice(1) };
    });
  },
};

/** Gives each file its own icons. Through the package's index, the first chunk would hold them all. */
const iconsByFile = {
  name: 'icons-by-file',
  async setup(bundler) {
    const resolveDir = resolve('node_modules/lucide-react/dist/esm');
    const index = (await readFile(`${resolveDir}/lucide-react.mjs`, 'utf8')).split('\n');
    bundler.onResolve({ filter: /^lucide-react$/ }, ({ importer }) => ({
      path: importer,
      namespace: 'icons',
    }));
    bundler.onLoad({ filter: /./, namespace: 'icons' }, async ({ path }) => {
      const [, names] = /{([^{}]*)} from 'lucide-react'/.exec(await readFile(path, 'utf8'));
      const exportsOne = new RegExp(`default as (${names.match(/\w+/g).join('|')})\\b`);
      return { contents: index.filter((line) => exportsOne.test(line)).join('\n'), resolveDir };
    });
  },
};

/** Leaves the overlay out of a bundle, and has it imported from `path` when it is needed. */
const overlayAt = (path) => ({
  name: 'overlay-at',
  setup(bundler) {
    bundler.onResolve({ filter: /shell\/mount\.tsx$/ }, () => ({ path, external: true }));
  },
});

/** Builds the overlay's hashed chunks and the loader that knows their name, which it returns. */
async function buildOverlay() {
  const { metafile } = await build({
    ...forBrowsers,
    entryPoints: { overlay: SHELL },
    outdir: 'dist/browser',
    entryNames: '[name]-[hash]',
    splitting: true,
    metafile: true,
    plugins: [adoptStyles, iconsByFile, keepShellWhole, pureFolders, precomputeCalls],
  });
  const outputs = Object.entries(metafile.outputs);
  const file = basename(outputs.find(([, { entryPoint }]) => entryPoint === SHELL)[0]);

  await build({
    ...forBrowsers,
    entryPoints: ['loader/script.ts'],
    outfile: 'dist/browser/loader.js',
    format: 'iife',
    define: { OVERLAY_FILE: JSON.stringify(file) },
  });
  if (process.argv.includes('--analyze'))
    await writeFile('dist/meta.json', JSON.stringify(metafile));
  return file;
}

/** Gives `slugify` a folder that says it has no side effects, so that hosts' bundlers can drop its tables. */
const slugifyApart = {
  name: 'slugify-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/slugify\.ts$/ }, () => ({
      path: './slugify/index.js',
      external: true,
    }));
    bundler.onEnd(() =>
      writeFile(
        'dist/slugify/package.json',
        JSON.stringify({ type: 'module', sideEffects: false }),
      ),
    );
  },
};

function buildLibraries(overlayFile) {
  return build({
    ...common,
    target,
    entryPoints: {
      index: 'loader/index.ts',
      model: 'src/model/public.ts',
      'slugify/index': 'src/model/slugify.ts',
      runtime: 'src/runtime/index.ts',
      react: 'src/runtime/react/index.ts',
    },
    outdir: 'dist',
    packages: 'external',
    plugins: [overlayAt(`./browser/${overlayFile}`), slugifyApart],
  });
}

function buildServer() {
  return build({
    ...common,
    platform: 'node',
    target: 'node20',
    entryPoints: {
      cli: 'src/cli/main.ts',
      server: 'src/server/index.ts',
      'demo/demo': 'mocks/demo.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    packages: 'external',
  });
}

async function buildDemoApp() {
  const outdir = 'dist/demo/assets';
  await build({
    ...forBrowsers,
    entryPoints: { app: 'mocks/app/main.tsx' },
    outdir,
    plugins: [pureFolders],
  });
  await cp('mocks/app/images', outdir, { recursive: true });
  await cp('mocks/app/index.html', `${outdir}/index.html`);
}

function buildAll() {
  return Promise.all([buildOverlay().then(buildLibraries), buildServer(), buildDemoApp()]);
}

function rebuildOnChange() {
  const flags = process.argv.slice(2).filter((flag) => flag !== '--watch');
  let demo;
  let timer;
  let work = Promise.resolve();

  async function rebuild() {
    // esbuild has printed the errors. The last good build keeps running.
    if (!(await buildAll().catch(() => false))) return;
    if (demo?.kill()) await once(demo, 'exit');
    demo = spawn(process.execPath, ['dist/cli.js', 'demo', ...flags], { stdio: 'inherit' });
  }

  function schedule() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      work = work.then(rebuild);
    }, 100);
  }

  for (const folder of ['src', 'loader', 'mocks']) watch(folder, { recursive: true }, schedule);
  process.on('exit', () => demo?.kill());
  process.on('SIGTERM', () => process.exit());
  schedule();
}

await rm('dist', { recursive: true, force: true });
if (isWatching) {
  rebuildOnChange();
} else {
  await buildAll();
  execSync('npx tsc --project src/tsconfig.types.json', { stdio: 'inherit' });
}
