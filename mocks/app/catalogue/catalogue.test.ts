import { readdirSync, readFileSync } from 'node:fs';
import { toCssVariables, walk } from 'acetate-editor/model';
import { expect, test } from 'vitest';
import { seed } from '../../seed/index.ts';
import { catalogue } from './index.ts';

const styles = new URL('../styles/', import.meta.url);
const css = readdirSync(styles)
  .map((file) => readFileSync(new URL(file, styles), 'utf8'))
  .join('');
const kebab = (id) => id.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase();

test.each(catalogue)(
  '$id has examples, and theme defaults that its CSS falls back to',
  ({ id, examples, theme }) => {
    expect(new Set(examples.map(({ node }) => node.settings.component))).toEqual(new Set([id]));
    const tokens = Object.entries(theme).map(([property, tokenValue]) => ({
      tokenName: `$${kebab(id)}-${property}`,
      tokenValue,
    }));
    const fallbacks = Object.entries(toCssVariables(tokens)).map(
      ([name, value]) => `var(${name}, ${value})`,
    );
    expect(fallbacks).not.toEqual([]);
    expect(fallbacks.filter((fallback) => !css.includes(fallback))).toEqual([]);
  },
);

test('the seed uses every component, and no other', () => {
  const nodes = seed.assets.flatMap(({ tree }) => (tree ? [...walk(tree)] : []));
  expect(new Set(nodes.map(({ settings }) => settings.component))).toEqual(
    new Set(catalogue.map(({ id }) => id)),
  );
});
