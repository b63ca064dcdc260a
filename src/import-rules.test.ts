import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FORBIDDEN = {
  'src/model/a.ts': '../api/index.ts',
  'src/runtime/react/a.ts': '../../overlay/ui/Button.tsx',
  'src/overlay/ui/a.ts': '../../model/index.ts',
  'src/overlay/engine/a.ts': '../state/toasts.ts',
  'src/overlay/engine/b.ts': 'react',
  'src/overlay/engine/c.ts': 'jotai/utils',
  'src/overlay/state/editing/a.ts': '../../shared/copy.ts',
  'src/overlay/features/one/a.ts': '../two/index.ts',
  'src/overlay/features/one/b.ts': '../../shell/mount.tsx',
  'src/overlay/features/one/inner/a.ts': '../../two/index.ts',
  'src/server/a.ts': '../../mocks/demo.ts',
  'mocks/a.ts': '../src/model/index.ts',
  'loader/a.ts': 'react',
};
const ALLOWED = {
  'src/overlay/features/one/c.ts': '../../shared/copy.ts',
  'src/overlay/features/one/inner/b.ts': '../c.ts',
  'src/cli/a.ts': '../server/index.ts',
  'mocks/b.ts': 'acetate-editor/model',
};

test('the linter refuses imports that run against the layers', () => {
  const folder = mkdtempSync(join(tmpdir(), 'acetate-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('.biome.json', join(folder, '.biome.json'));
  for (const [file, target] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import '${target}';\n`);
  }

  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const flags = ['lint', '--vcs-enabled=false', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) =>
    file.replace(`${folder}/`, ''),
  );
  expect(refused.sort()).toEqual(Object.keys(FORBIDDEN).sort());
});
