import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeApiReference } from './build/api-reference.ts';
import { features } from './overlay/shell/features.ts';
import { PANEL_PAGES } from './server/team/help/panel-pages.ts';
import { readHelp } from './server/team/help/read-help.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const FENCE = /^```(\w*)\n(.*?)^```/gms;
const read = (page) => readFileSync(page, 'utf8');
const prose = (page) => read(page).replace(FENCE, '');

const samplesIn = (...languages) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(FENCE)]
      .map(([, language, code], index) => ({ page, language, code, index }))
      .filter(({ language }) => languages.includes(language)),
  );

/** What samples leave to their reader. */
const GIVEN = `
  declare const Acetate: typeof import('acetate-editor').Acetate;
  declare const getToken: () => string | null;
  declare const schema: Parameters<typeof import('acetate-editor/model').validateSettings>[0];
  declare const session: { staffToken?: string };
  declare const secret: string;
  declare const text: string;`;

test("the list of calls is the operation table's", async () => {
  await expect(writeApiReference()).toMatchFileSnapshot('../docs/reference/api.md');
});

test('every panel has a help page, whose links lead to others', async () => {
  const keys = features.flatMap(({ panels = [] }) => panels.map(({ key }) => key));
  expect(Object.keys(PANEL_PAGES).sort()).toEqual(keys.sort());
  const pages = Object.values(PANEL_PAGES).join('');
  for (const [, group, item] of pages.matchAll(/\(\/docs\/(.+?)\/(.+?)\)/g))
    await readHelp({ group, item });
});

test('every code sample compiles', () => {
  const folder = mkdtempSync(join(tmpdir(), 'acetate-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    return path;
  };

  // A sample that starts by naming its file imports as if it stood there.
  const inlineScripts = samplesIn('html').flatMap((sample) =>
    [...sample.code.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => ({
      ...sample,
      language: 'js',
      code,
    })),
  );
  expect(inlineScripts).not.toEqual([]);
  const files = [...samplesIn('ts', 'tsx', 'js'), ...inlineScripts].map(
    ({ page, language, code, index }) =>
      write(/^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1] ?? `${page}.${index}.${language}`, code),
  );
  expect(files).toContain('src/overlay/features/permissions/index.ts');
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  write(
    'tsconfig.json',
    JSON.stringify({
      extends: resolve('tsconfig.json'),
      compilerOptions: {
        allowJs: true,
        checkJs: true,
        moduleDetection: 'force',
        rootDirs: ['.', resolve('.')],
      },
      include: [],
      files: [...files, write('given.d.ts', GIVEN), resolve('src/overlay/css.d.ts')],
    }),
  );

  const { stdout, status } = spawnSync('node_modules/.bin/tsc', ['-p', folder], {
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('the only other sample of code is the first app, which e2e/package runs', () => {
  const others = samplesIn('jsx', 'javascript', 'typescript', 'mjs');
  expect(others).toMatchObject([{ page: 'docs/guides/integration.md', language: 'jsx' }]);
});

test("the Next.js guide's glue is the example's, and is under 20 lines", () => {
  const glue = [
    'acetate/editor.ts',
    'acetate/site.ts',
    'app/[[...path]]/page.tsx',
    'app/api/acetate/route.ts',
    'app/sitemap.ts',
  ];
  const sources = glue.map((file) => read(`mocks/examples/next/${file}`));
  for (const [index, source] of sources.entries())
    expect(read('docs/guides/next.md')).toContain(`// ${glue[index]}\n${source}\`\`\``);
  expect(sources.join('').split('\n').filter(Boolean).length).toBeLessThan(20);
});

test.each(samplesIn('json'))('sample $index of $page is JSON', ({ code }) => {
  expect(() => JSON.parse(code)).not.toThrow();
});

test.each(PAGES)('every link in %s leads to a file, and to its heading', (page) => {
  const anchorsOf = (file) =>
    [...prose(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = (link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  };
  const links = [
    ...prose(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!\w+:)(.+?)\)/g),
  ];
  expect(links.map(([, link]) => link).filter(isBroken)).toEqual([]);
});
