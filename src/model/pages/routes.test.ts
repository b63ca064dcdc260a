import { expect, test } from 'vitest';
import { matchRoute, pathOf, splitUrl } from '../index.ts';
import { page } from '../testing/builders.ts';

test.each([
  ['/', { kind: 'template', subtype: 'Landing' }],
  ['/Search/', { kind: 'template', subtype: 'Search' }],
  ['/mini-lesson/Ab%201', { kind: 'template', subtype: 'Mini-Lesson', id: 'Ab 1' }],
  ['/channel/x', { kind: 'template', subtype: 'Channels', id: 'x' }],
  ...['Asset', 'Unit', 'Lesson', 'Concept', 'Topic', 'Subject', 'Grade'].map((subtype) => [
    `/${subtype.toLowerCase()}/x`,
    { kind: 'template', subtype, id: 'x' },
  ]),
  ['/pricing', { kind: 'template', subtype: 'Pricing' }],
  ['/pages/x', { kind: 'id', id: 'x' }],
  ['/lesson', { kind: 'slug-or-id', name: 'lesson' }],
  ['/100%', { kind: 'slug-or-id', name: '100%' }],
  ['/other/x', undefined],
  ['/lesson/x/y', undefined],
])('%s matches %j', (path, expected) => {
  expect(matchRoute(path)).toEqual(expected);
});

test.each([
  [{ slugs: [{ id: '1', slug: 'fractions' }] }, '/fractions'],
  [{}, '/lesson/p'],
  [{ settings: { template: true } }, '/pages/p'],
  [{ subtype: 'Landing' }, '/pages/p'],
])('a page with %j is linked as %s', (fields, expected) => {
  expect(pathOf(page('p', [], fields))).toBe(expected);
});

test.each([
  ['/search?q=a+b#top', { path: '/search', query: { q: 'a b' } }],
  ['https://school.example/lesson/x', { path: '/lesson/x', query: {} }],
  ['//lesson/x', { path: '/lesson/x', query: {} }],
])('%s splits into %j', (url, expected) => {
  expect(splitUrl(url)).toEqual(expected);
});
