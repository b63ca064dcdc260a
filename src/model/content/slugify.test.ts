import { expect, test } from 'vitest';
import { findSlugFault } from './slug-rules.ts';
import { slugify } from './slugify.ts';

test.each([
  ['Lección 1', 'leccion-1'],
  ['Leccio\u0301n 1', 'leccion-1'],
  ['数学', 'shu-xue'],
  ['Привет, мир', 'privet-mir'],
  ['  Don’t   stop! ', 'dont-stop'],
  ['/a_b/../c?d#e', 'a-b-c-d-e'],
  ['--already--a-slug--', 'already-a-slug'],
  ['!!!', ''],
  ['😀', ''],
])('%j becomes %j, and stays so', (text, slug) => {
  expect([slugify(text), slugify(slug)]).toEqual([slug, slug]);
});

test.each([
  ['', /at least one letter/],
  ['a'.repeat(201), /at most 200/],
  ['search', /reserved/],
  ['mini-lesson', /reserved/],
  ['pages', /reserved/],
  ['login', /reserved/],
])('%j cannot be a slug', (slug, reason) => {
  expect(findSlugFault(slug, ['login'])).toMatch(reason);
});

test('a slug may start like a reserved one', () => {
  expect(findSlugFault('search-tips')).toBeUndefined();
});
