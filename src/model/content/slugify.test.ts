import { expect, test } from 'vitest';
import { findSlugFault } from './slug-rules.ts';
import { isSlug, slugify, slugifyIn } from './slugify.ts';

test.each([
  ['Lección 1', 'leccion-1'],
  ['Leccio\u0301n 1', 'leccion-1'],
  ['数学', 'shu-xue'],
  ['Привет, мир', 'privet-mir'],
  ['分数のたし算 第1回', '分数のたし算-第1回'],
  ['ｺﾝﾋﾟｭｰﾀｰ・ゲーム', 'コンピューター-ゲーム'],
  ['น้ำ และ อากาศ', 'น้ำ-และ-อากาศ'],
  ['الكسـور، الدرس ١', 'الكسور-الدرس-١'],
  ['DNA נמצא', 'dna-נמצא'],
  ['भिन्न: भाग 2', 'भिन्न-भाग-2'],
  ['수학', '수학'],
  ['  Don’t   stop! ', 'dont-stop'],
  ['/a_b/../c?d#e', 'a-b-c-d-e'],
  ['--already--a-slug--', 'already-a-slug'],
  ['!!!', ''],
  ['😀', ''],
])('%j becomes %j, and stays so', (text, slug) => {
  expect([slugify(text), slugify(slug)]).toEqual([slug, slug]);
  expect(isSlug(slug)).toBe(true);
});

test('kanji stay on a Japanese page, and a slug made by romanising them is still one', () => {
  expect([slugifyIn('ja-JP', '算数'), slugifyIn('zh-CN', '算数')]).toEqual(['算数', 'suan-shu']);
  expect(['算数', 'suan-shu', 'Sums', '算数?', 'é'].filter(isSlug)).toEqual(['算数', 'suan-shu']);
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
