// The esbuild plugins that build.mjs uses, and the settings that they share with it.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, resolve } from 'node:path';
import { build, transform } from 'esbuild';

export const SHELL = 'src/overlay/shell/mount.tsx';
const FORM = 'src/overlay/forms/schema-form/SchemaForm.tsx';

const IMPORT_AGAIN = 'src/overlay/ui/import-again.ts';

export const target = ['chrome123', 'firefox128', 'safari17.5'];
export const common = { bundle: true, format: 'esm', logLevel: 'warning' };

/** The built file that holds a source file's code. */
function findOutput(metafile, source) {
  const outputs = Object.entries(metafile?.outputs ?? {});
  return outputs.find(([, { inputs }]) => source in inputs)?.[0];
}

/** Turns `import './thing.css'` into a sheet for the shadow root that travels in the same chunk. */
export const adoptStyles = {
  name: 'adopt-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), {
        loader: 'css',
        minify: true,
        target,
      });
      const contents = `import { addStyleSheet } from './src/overlay/ui/style-sheets.ts';
        addStyleSheet(${JSON.stringify(code)});`;
      return { contents, resolveDir: process.cwd() };
    });
  },
};

/** Without this, a chunk that imports the index of model or api would bring the whole folder. */
export const pureFolders = {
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
export const precomputeCalls = {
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

/** A source file in which each `import()` that fails is tried again. */
async function readWithRetries(path) {
  const source = await readFile(path, 'utf8');
  const retried = source.replace(/(?<!typeof )\bimport\('[^']+'\)/g, '$&.catch(importAgain)');
  if (retried === source) return source;
  return `${retried}import { importAgain } from ${JSON.stringify(resolve(IMPORT_AGAIN))};`;
}

/** Comes last, for the files that no other plugin has loaded. */
export const retryImports = {
  name: 'retry-imports',
  setup(bundler) {
    bundler.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) => ({
      contents: await readWithRetries(path),
      loader: extname(path).slice(1),
    }));
    // Hosts' bundlers would warn of an import that they cannot follow, and minifying drops comments.
    bundler.onEnd(async ({ metafile }) => {
      const file = findOutput(metafile, IMPORT_AGAIN);
      if (!file) return;
      const code = await readFile(file, 'utf8');
      const hints = '/* webpackIgnore: true */ /* @vite-ignore */';
      await writeFile(file, code.replace(/import\((?=`\$\{\w+\}\?attempt=)/, `$&${hints}`));
    });
  },
};

/**
 * esbuild makes a chunk for each set of entries that share a module, which would cut the shell into
 * dozens of small files that compress badly. When every lazy entry imports all of it, it stays whole.
 * The same goes for the schema form and its lazy controls.
 */
export const keepShellWhole = {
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
      const contents = `${await readWithRetries(path)}${imports.join('')}`;
      return { contents, loader: extname(path).slice(1) };
    });
  },
};

/** Gives each file its own icons. Through the package's index, the first chunk would hold them all. */
export const iconsByFile = {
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
    // Each shape's React key is a hash, which does not compress. Its number does as well.
    bundler.onLoad({ filter: /lucide-react[\\/].*[\\/]icons[\\/]/ }, async ({ path }) => {
      let count = 0;
      const source = await readFile(path, 'utf8');
      return { contents: source.replace(/key: "\w+"/g, () => `key: ${count++}`) };
    });
  },
};

/**
 * React is CommonJS, which esbuild wraps anew, export by export, for each file that imports it. With
 * one module in between, it is wrapped once, and its functions are called by short names.
 */
export const reactOnce = {
  name: 'react-once',
  setup(bundler) {
    const require = createRequire(import.meta.url);
    bundler.onResolve({ filter: /^react(-dom|\/jsx-runtime)?$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'react' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'react' }, ({ path }) => {
      const names = Object.keys(require(path));
      const contents = `const all = require(${JSON.stringify(path)});
        const pick = (name) => all[name];
        export default all;
        ${names.map((name) => `export const ${name} = /* @__PURE__ */ pick('${name}');`).join('\n')}`;
      return { contents, resolveDir: process.cwd() };
    });
  },
};

/**
 * On import, swr has its default cache listen to the host's window for good. The overlay uses a cache
 * for each mount, whose listeners go with it. swr then also forgets that cache, though it holds it
 * only weakly, and a reply that came afterwards would throw in the host's page.
 */
export const quietSwr = {
  name: 'quiet-swr',
  setup(bundler) {
    bundler.onLoad({ filter: /swr[\\/]dist[\\/]config-context.*\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8'))
        .replace(
          'initCache(new Map())',
          'initCache(new Map(), { initFocus() {}, initReconnect() {} })',
        )
        .replace('SWRGlobalState.delete(provider);', ''),
    }));
  },
};

/**
 * Has V8 compile the shell while it downloads, on another thread. Nearly all of it runs at the start,
 * and would otherwise be compiled on the host's main thread, a function at a time.
 */
export const compileShellEagerly = {
  name: 'compile-shell-eagerly',
  setup(bundler) {
    bundler.onEnd(async ({ metafile }) => {
      const file = findOutput(metafile, SHELL);
      if (file)
        await writeFile(file, `//# allFunctionsCalledOnLoad\n${await readFile(file, 'utf8')}`);
    });
  },
};

/** Leaves the overlay out of a bundle, and has it imported from `path` when it is needed. */
export const overlayAt = (path) => ({
  name: 'overlay-at',
  setup(bundler) {
    bundler.onResolve({ filter: /shell\/mount\.tsx$/ }, () => ({ path, external: true }));
  },
});

/** Gives `slugify` a folder that says it has no side effects, so that hosts' bundlers can drop its tables. */
export const slugifyApart = {
  name: 'slugify-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/content\/slugify\.ts$/ }, () => ({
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
