import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  root: fromRoot(''),
  resolve: {
    alias: {
      'acetate-editor/model': fromRoot('src/model/public.ts'),
      'acetate-editor/runtime': fromRoot('src/runtime/index.ts'),
      'acetate-editor/react': fromRoot('src/runtime/react/index.ts'),
      'acetate-editor/server': fromRoot('src/server/index.ts'),
    },
  },
  test: {
    include: ['{src,loader,mocks}/**/*.test.{ts,tsx}'],
    globalSetup: 'src/server/testing/seeded-folder.ts',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
