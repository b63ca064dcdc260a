import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { hasPostgres } from './server/testing/postgres.ts';
import { hasSeaweed } from './server/testing/seaweed.ts';

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const SEEDED_POSTGRES = hasPostgres ? ['src/server/testing/seeded-postgres.ts'] : [];
const ON_A_SERVER = '**/*.postgres.test.ts';
const sourceTests = readdirSync(fromRoot('src'), { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'));
/** A mock does not reach a module that an earlier file has loaded, so these files share none. */
const MOCKING = sourceTests.filter((path) => readFileSync(fromRoot(path)).includes('vi.mock('));
const SHARING = sourceTests.filter(
  (path) => /^src\/(api|model|server)\//.test(path) && !MOCKING.includes(path),
);
/** They are long, and test the server's logic, so one database will do. */
const SEEDED_RUNS = 'src/server/**/*.property.test.ts';
const SAME_ON_ANY_DATABASE = ['**/media/formats/*', '**/media/storage/*'];
const IN_A_FOLDER = '**/db/{open-database,keep-room}.test.ts';

if (!hasPostgres) {
  const notice =
    'There was no PostgreSQL to use, so the server is tested on PGlite alone. ' +
    'Install PostgreSQL, or set TEST_DATABASE_URL.';
  if (process.env.REQUIRE_POSTGRES) throw new Error(notice);
  process.once('exit', () => console.warn(`\n${notice}\n`));
}

if (!hasSeaweed) {
  const notice =
    'There was no SeaweedFS to use, so uploads are tested in a folder alone. ' +
    'To test a bucket too, put its "weed" on the PATH.';
  if (process.env.REQUIRE_SEAWEEDFS) throw new Error(notice);
  process.once('exit', () => console.warn(`\n${notice}\n`));
}

const alias = {
  'acetate-editor/maths': fromRoot('src/model/rich-text/maths/convert.ts'),
  'acetate-editor/model': fromRoot('src/model/public.ts'),
  'acetate-editor/runtime': fromRoot('src/runtime/index.ts'),
  'acetate-editor/react': fromRoot('src/runtime/react/index.ts'),
  'acetate-editor/server': fromRoot('src/server/index.ts'),
};

const onPostgres = (files: string[]) => ({
  include: hasPostgres ? files.filter((path) => path.startsWith('src/server/')) : [],
  exclude: [IN_A_FOLDER, ...SAME_ON_ANY_DATABASE],
  globalSetup: SEEDED_POSTGRES,
});

export default defineConfig(({ mode }) => {
  /** The benchmark, and the trials at their full size, run one file after another. */
  const isLong = mode === 'long';
  const shared = {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    provide: { isLong },
    fileParallelism: !isLong,
  };
  const project = (name: string, test: object) => ({
    root: fromRoot(''),
    resolve: { alias },
    test: { name, ...shared, ...test },
  });

  return {
    root: fromRoot(''),
    test: {
      // Vitest would leave one core free, which on two cores halves its speed.
      maxWorkers: availableParallelism(),
      globalSetup: 'src/server/testing/seeded-folder.ts',
      projects: [
        project('unit', {
          include: ['{src,loader,mocks}/**/*.test.{ts,tsx}'],
          exclude: SHARING,
          // Threads share PGlite's compiled code, which each process would compile for itself.
          pool: 'threads',
        }),
        project('unit-shared', {
          include: SHARING,
          exclude: [ON_A_SERVER, ...(hasPostgres ? [SEEDED_RUNS] : [])],
          pool: 'threads',
          // Loading the server anew for each file took as long as its tests. Each still has its own database.
          isolate: false,
        }),
        project('postgres', onPostgres(MOCKING)),
        project('postgres-shared', { ...onPostgres(SHARING), isolate: false }),
        project('reliability', {
          include: ['e2e/reliability/*.trial.ts'],
          testTimeout: isLong ? 1_800_000 : 180_000,
          globalSetup: SEEDED_POSTGRES,
        }),
        project('bench', {
          include: isLong ? ['e2e/bench/{,server/}*.bench.ts'] : [],
          testTimeout: 1_800_000,
          globalSetup: SEEDED_POSTGRES,
        }),
      ],
    },
  };
});
