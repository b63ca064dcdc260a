import { describe, expect, test } from 'vitest';
import { compose, resolveTemplate } from '../index.ts';
import { assets, outlet, page, section } from '../testing/builders.ts';

const sections = ['header', 'footer', 'banner', 'intro', 'outro', 'body'].map((id) => section(id));

function composed(pages, plan = {}) {
  const levels = Object.fromEntries(Object.entries(pages).map(([level, { id }]) => [level, id]));
  return compose(
    { app: 'app', path: '/', levels, themes: [], scopes: {}, warnings: [], ...plan },
    assets(...sections, outlet('outlet'), ...Object.values(pages)),
  );
}

const drawn = (pages) =>
  composed(pages)
    .sections.map(({ id, level }) => `${id}:${level}`)
    .join(' ');
const root = page('root', ['header', 'outlet', 'footer']);
const landing = page('landing', ['banner']);
const template = page('template', ['intro']);
const after = { settings: { 'template-component-order': 'after' } };

describe('sections', () => {
  test.each([
    [
      'add up from the root inwards',
      { root, landing, template, page: page('p', ['body']) },
      'header:root banner:landing intro:template body:page footer:root',
    ],
    [
      'skip absent levels',
      { root, page: page('p', ['body']) },
      'header:root body:page footer:root',
    ],
    [
      "follow the page's template order",
      { template, page: page('p', ['body'], after) },
      'body:page intro:template',
    ],
    [
      'put an outlet before the order',
      { template: page('t', ['intro', 'outlet', 'outro']), page: page('p', ['body'], after) },
      'intro:template body:page outro:template',
    ],
    [
      'draw a page in two roles once',
      { landing, template, page: landing },
      'banner:landing intro:template',
    ],
    [
      'leave out what is not at hand',
      { page: page('p', ['hidden', 'body', 'outlet']) },
      'body:page',
    ],
  ])('%s', (_, pages, expected) => {
    expect(drawn(pages)).toBe(expected);
  });
});

test('tokens cascade one by one, and the last duplicate wins', () => {
  const theme = (id, ...pairs) => ({
    id,
    tokens: pairs.map(([tokenName, tokenValue]) => ({ tokenName, tokenValue })),
  });
  const themed = (id) => page(id, [], { asset_theme: { id } });
  const themes = [theme('r', ['$a', '1'], ['$b', '1'], ['$b', '2']), theme('p', ['$a', '3'])];
  expect(composed({ root: themed('r'), page: themed('p') }, { themes }).tokens).toEqual([
    { tokenName: '$a', tokenValue: '3', level: 'page' },
    { tokenName: '$b', tokenValue: '2', level: 'root' },
  ]);
});

test('the nearest custom scope wins its key, and a disabled one is not run', () => {
  const scoped = (id, ...scopes) => page(id, [], { settings: { scopes } });
  const { customScopes } = composed({
    root: scoped('r', { type: 'children', values: { id: 'far' } }, { type: 'search' }, 'junk'),
    page: scoped(
      'p',
      { type: 'asset', values: { custom: 'children', id: 'near', await: true } },
      { type: 'search', values: { enabled: false } },
    ),
  });
  expect(customScopes).toEqual([
    {
      key: 'children',
      type: 'asset',
      name: 'children',
      await: true,
      args: { id: 'near' },
      level: 'page',
    },
  ]);
});

test("the route's asset becomes the title and the asset scope", () => {
  const { title, scopes } = composed({ page: page('p') }, { assetId: 'p' });
  expect([title, scopes.asset.url]).toEqual(['p', '/lesson/p']);
});

describe('template resolution', () => {
  const candidate = (id, fields = {}) => page(id, [], { settings: { template: true }, ...fields });
  const candidates = [
    candidate('deleted', { status_id: 5 }),
    candidate('unit', { subtype: 'Unit' }),
    candidate('first'),
    candidate('second'),
  ];
  const resolve = (template) =>
    resolveTemplate(page('p', [], { settings: { template } }), 'Unit', candidates);

  test.each([
    [undefined, 'first'],
    [null, 'first'],
    [false, undefined],
    [true, undefined],
    [{ id: 'second', label: 'Second' }, 'second'],
  ])('%j gives %s', (setting, expected) => {
    expect(resolve(setting).template?.id).toBe(expected);
  });

  test('a missing template warns and draws nothing', () => {
    expect(resolve({ id: 'deleted' })).toEqual({ warning: 'The template "deleted" is missing.' });
  });

  test("without a page, the route's subtype chooses", () => {
    expect(resolveTemplate(undefined, 'Unit', candidates).template.id).toBe('unit');
  });
});
