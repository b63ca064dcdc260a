import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { API } from 'typescript/sync';
import { afterAll, describe, expect, test } from 'vitest';
import released from './released-exports.json' with { type: 'json' };

const ENTRIES = {
  index: 'loader/index.ts',
  model: 'src/model/public.ts',
  runtime: 'src/runtime/index.ts',
  react: 'src/runtime/react/index.ts',
  server: 'src/server/index.ts',
};

const compiler = new API();
afterAll(() => compiler.close());
const [{ checker, program }] = compiler
  .createSnapshot({ openProjects: [resolve('tsconfig.json')] })
  .getProjects();

const [, documented] = /^## What the package exports$(.*?)^## /ms.exec(
  readFileSync('docs/reference/host.md', 'utf8'),
);

test('each entry has its types for a compiler that reads no `exports`, as Next.js sets one up', () => {
  const { exports, typesVersions } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries(exports).filter(([name, { types }]) => types && name !== '.');
  expect(typesVersions['*']).toEqual(
    Object.fromEntries(entries.map(([name, { types }]) => [name.slice(2), [types]])),
  );
});

describe.each(Object.entries(ENTRIES))('the %s entry', (entry, file) => {
  const { values, types } = released[entry];
  const symbols = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(resolve(file))),
  );

  test('has every value and type that was released', async () => {
    expect(Object.keys(await import(resolve(file)))).toEqual(expect.arrayContaining(values));
    expect(symbols.map(({ name }) => name)).toEqual(expect.arrayContaining(types));
  });

  test('lists its exports by name', () => {
    expect(readFileSync(file, 'utf8')).not.toMatch(/^export (type )?\*/m);
  });

  test('has each export either in the docs or marked as deprecated', () => {
    const isDeprecated = (symbol) =>
      checker.getJsDocTagsOfSymbol(symbol).some(({ name }) => name === 'deprecated');
    const unexplained = symbols.filter(
      (symbol) => !documented.includes(`\`${symbol.name}\``) && !isDeprecated(symbol),
    );
    expect(unexplained.map(({ name }) => name)).toEqual([]);
  });
});
