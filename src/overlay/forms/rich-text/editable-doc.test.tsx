import { getSchema } from '@tiptap/core';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { seed } from '../../../../mocks/seed/index.ts';
import { isRichText, plainTextOf, walk } from '../../../model/index.ts';
import { RichTextView } from '../../../runtime/react/RichTextView.tsx';
import { shortContentOf } from '../maths/short-text.ts';
import { editableDoc, toStoredDoc } from './editable-doc.ts';
import { extensions } from './extensions.ts';

const rich = (...content) => ({ format: 'proseMirror', doc: { type: 'doc', content } });
const paragraph = (text) => ({
  type: 'paragraph',
  content: [{ type: 'text', text: 'a', ...text }],
});

test.each([
  ['an unknown node', rich({ type: 'video' })],
  ['an unknown mark', rich(paragraph({ marks: [{ type: 'highlight' }] }))],
  ["a node's unknown attribute", rich({ type: 'paragraph', attrs: { textAlign: 'center' } })],
  [
    "a mark's unknown attribute",
    rich(paragraph({ marks: [{ type: 'bold', attrs: { weight: 900 } }] })),
  ],
  ['an unknown key', rich({ type: 'paragraph', id: 'intro' })],
  ['a node out of place', rich({ type: 'text', text: 'a' })],
  ['another format', { format: 'markdown', doc: '# a' }],
])('%s cannot be edited', (_, value) => {
  expect(editableDoc(value)).toBeUndefined();
});

test.each([
  [undefined, ''],
  [rich(), ''],
  ['<b>one</b>\r\ntwo', '<b>one</b>\ntwo'],
])('%j opens as the words %j', (value, words) => {
  expect(
    plainTextOf({ format: 'proseMirror', doc: editableDoc(value) ?? { text: 'refused' } }),
  ).toBe(words);
});

test("all the demo's rich text can be edited", () => {
  const nodes = seed.assets.flatMap(({ tree }) => (tree ? [...walk(tree)] : []));
  const all = nodes.flatMap(({ text = {} }) => Object.values(text)).filter(isRichText);
  const texts = all.filter((text) => !shortContentOf(text));
  expect(all.map(editableDoc)).not.toContain(undefined);
  expect(texts).not.toEqual([]);
  expect(texts.map(editableDoc)).toEqual(texts.map(({ doc }) => doc));
});

test('the runtime has an element for every node and mark that the editor can make', () => {
  const { nodes, marks } = getSchema(extensions);
  const docs = [
    ...Object.keys(nodes)
      .filter((type) => type !== 'doc' && type !== 'text')
      .map((type) => ({ type, attrs: { src: '/a.png' } })),
    ...Object.keys(marks).map((type) => ({
      type: 'text',
      text: 'a',
      marks: [{ type, attrs: { href: '/' } }],
    })),
  ];
  expect(
    docs.filter((doc) => !renderToStaticMarkup(<RichTextView doc={doc} />).startsWith('<')),
  ).toEqual([]);
});

test('an attribute that is not set locks nothing, and only a chosen direction is stored', () => {
  const turned = { ...paragraph({}), attrs: { dir: 'rtl' } };
  const doc = editableDoc(rich({ ...paragraph({}), attrs: { textAlign: null } }, turned));
  expect(toStoredDoc(getSchema(extensions).nodeFromJSON(doc))).toEqual(
    rich(paragraph({}), turned).doc,
  );
});

test.each([
  [paragraph({ text: 'DNA נמצא בכל תא.' }), '<p dir="rtl">DNA נמצא בכל תא.</p>'],
  [paragraph({ text: 'قطة means cat' }), '<p>قطة means cat</p>'],
  [{ ...paragraph({}), attrs: { dir: 'rtl' } }, '<p dir="rtl">a</p>'],
  [
    {
      type: 'bulletList',
      content: ['نصف', '5 - 3'].map((text) => ({
        type: 'listItem',
        content: [paragraph({ text })],
      })),
    },
    '<ul dir="rtl"><li><p>نصف</p></li><li dir="ltr"><p>5 - 3</p></li></ul>',
  ],
])(
  'a block runs the way that was chosen, or else that of most of its letters: %#',
  (block, html) => {
    expect(renderToStaticMarkup(<RichTextView doc={rich(block).doc} />)).toBe(html);
  },
);
