import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Every panel that the overlay registers. */
export async function listPanels() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../src/overlay/shell/features.ts', import.meta.url))],
    bundle: true,
    format: 'esm',
    loader: { '.css': 'empty' },
    write: false,
  });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  const { features } = await import(`data:text/javascript;base64,${code}`);
  return features.flatMap(({ panels = [] }) => panels);
}
