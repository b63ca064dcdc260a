import { expect, test } from 'vitest';
import type { TreeNode } from '../../../model/index.ts';
import { nodesNaming } from './nodes-naming.ts';

const item = (id: string, title: string) => ({ id, title, public_info: {} });
const trees: TreeNode[] = [
  { id: 'grid', settings: { items: '{{lessons}}' } },
  { id: 'first', text: { text: '{{lessons.0.title}}' } },
  { id: 'other', settings: { items: '{{lessonsToCome}}' } },
  { id: 'typed', text: { text: 'Fractions' } },
];
const sections = trees.map((tree) => ({ id: 'section', tree }));
const hidden = item('a', 'Fractions');

test('a title names an asset only in the nodes that bind its scope', () => {
  const scopes = { lessons: [hidden, item('b', 'Moon')], lessonsToCome: [] };
  expect(nodesNaming(hidden, scopes, sections).map(({ node }) => node)).toEqual(['grid', 'first']);
});

test('a title that two items share names neither', () => {
  expect(nodesNaming(hidden, { lessons: [hidden, item('b', 'Fractions')] }, sections)).toEqual([]);
});
