import { expect, test } from 'vitest';
import { contentComponents } from '../../../../mocks/app/catalogue/content.ts';
import { MAX_VALUE_LENGTH } from '../../../model/components/value-limit.ts';
import { readHtml } from './read-html.ts';
import { outline } from './testing/outline.ts';
import { MAX_PARTS, toComponents } from './to-components.ts';

const catalogueOf = (change = (definition) => definition) =>
  new Map(contentComponents.flatMap(change).map((definition) => [definition.id, definition]));
const nodesOf = (html, catalogue = catalogueOf()) =>
  toComponents(catalogue, readHtml(html).blocks).map(({ node }) => node);
const blocksIn = (nodes) => nodes.flatMap(({ text }) => text.body.doc.content);

const PAGE =
  '<h3>Area</h3><p>One<p>Two</p><figure><img alt="A bar"><figcaption>Half</figcaption></figure><h2>H<sub>2</sub>O</h2>';

test('a heading or a picture gets its own component, if that holds all of it', () => {
  expect(nodesOf(PAGE)).toMatchObject([
    { settings: { component: 'Heading', level: 3 }, text: { text: 'Area' } },
    { settings: { component: 'RichText' } },
    { settings: { component: 'Image' }, text: { alt: 'A bar', caption: 'Half' } },
    { text: { body: { doc: { content: [{ type: 'heading' }] } } } },
  ]);
});

test.each([
  ['the roles', (each) => (each.role === 'rich-text' ? each : [])],
  [
    'a level or a caption',
    (each) =>
      each.role === 'heading'
        ? { ...each, settings: {} }
        : each.role === 'picture'
          ? { ...each, text: {} }
          : each,
  ],
])('a host without %s loses nothing', (_, change) => {
  expect(blocksIn(nodesOf(PAGE, catalogueOf(change)))).toEqual(readHtml(PAGE).blocks);
});

test('a heading with maths gets its own component only where that allows maths', () => {
  const html = '<h2>Add <math><mi>x</mi></math></h2>';
  const [{ text }] = nodesOf(html);
  expect(text.text.doc.content.map(({ type }) => type)).toEqual(['text', 'math']);
  const plain = catalogueOf((each) =>
    each.role === 'heading' ? { ...each, text: { text: {} } } : each,
  );
  expect(nodesOf(html, plain)).toMatchObject([{ settings: { component: 'RichText' } }]);
});

test('a host without rich text is told why', () => {
  const catalogue = catalogueOf((each) => (each.role === 'rich-text' ? [] : each));
  expect(() => nodesOf(PAGE, catalogue)).toThrow('no component for rich text');
});

test('a long manuscript is cut at headings, and a list too long for a text counts on', () => {
  const book = `<h2>Part</h2><p>${'word '.repeat(300)}`.repeat(MAX_PARTS);
  const nodes = nodesOf(book);
  expect(nodes.length).toBeGreaterThan(10);
  expect(nodes.length).toBeLessThan(MAX_PARTS / 2);
  expect(new Set(nodes.map(({ text }) => text.body.doc.content[0].type))).toEqual(
    new Set(['heading']),
  );
  expect(blocksIn(nodes)).toEqual(readHtml(book).blocks);

  const list = nodesOf(`<ol>${`<li>${'word '.repeat(200)}`.repeat(2000)}</ol>`);
  for (const node of list) expect(JSON.stringify(node).length).toBeLessThan(MAX_VALUE_LENGTH);
  expect(outline(blocksIn(list)).at(-1)).toMatch(/^2000\. word/);
  expect(() => nodesOf('x'.repeat(MAX_VALUE_LENGTH))).toThrow('too long');
});
