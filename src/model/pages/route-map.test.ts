import { expect, test } from 'vitest';
import { createRouteMap } from './route-map.ts';

const table = { '/courses/{id}/view': '/lesson/{id}', '/búsqueda': '/search' };

test.each([
  [{}, '/lesson/a?q=1#top', '/lesson/a?q=1#top'],
  [{ base: '/school' }, '/school/lesson/a?q=1', '/lesson/a?q=1'],
  [{ base: 'school/' }, '/school/', '/'],
  [{ hash: true }, '#/lesson/a?q=1', '/lesson/a?q=1'],
  [{ table }, '/courses/a%2Fb$&/view?x=/y', '/lesson/a%2Fb$&?x=/y'],
  [{ table }, '/b%C3%BAsqueda?q=1', '/search?q=1'],
  [{ table }, '/pricing', '/pricing'],
  [{ hash: true, base: '/s', table }, '#/s/courses/A/view', '/lesson/A'],
])('with %j, %s is %s, both ways', (rules, address, path) => {
  const { toPath, toAddress } = createRouteMap(rules);
  expect([toPath(address), toAddress(path)]).toEqual([path, address]);
});

test.each([
  [{ base: '/school' }, '/School', '/'],
  [{ base: '/school' }, '/schools/a', '/schools/a'],
  [{ hash: true }, '/app/?as=editor', '/'],
  [{ hash: true }, '/app/?as=editor#pricing', '/pricing'],
  [{ table }, '/Courses/A/View/', '/lesson/A'],
])('with %j, %s leads to %s', (rules, address, path) => {
  expect(createRouteMap(rules).toPath(address)).toBe(path);
});

test('a link to another site is left alone', () => {
  const links = ['https://example.com/a', '//example.com/a'];
  expect(links.map(createRouteMap({ hash: true, base: '/s' }).toAddress)).toEqual(links);
});
