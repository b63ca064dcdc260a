// Builds everything into dist. With --watch, rebuilds on each change and keeps the demo running.
// The build itself is src/build/build.ts, which is compiled first because Node 20 runs no TypeScript.
import { build } from 'esbuild';

const compiled = './node_modules/.cache/acetate/build.mjs';
await build({
  entryPoints: ['src/build/build.ts'],
  outfile: compiled,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  logLevel: 'warning',
});
await import(compiled);
