// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { apply, compose, setValue } from '../../model/index.ts';
import { assets, node, page, section } from '../../model/testing/builders.ts';
import { createPageStore } from '../index.ts';
import { AcetatePage, Slot, Text } from './index.ts';

afterEach(cleanup);

const plan = { path: '/', levels: { page: 'p' }, assetId: 'p', themes: [], scopes: {} };

const renders = [];

function Box({ attributes, text }) {
  renders.push(attributes['data-node-id']);
  if (text.x === 'throw') throw new Error('Broken on purpose.');
  return (
    <div {...attributes}>
      <Text name="x" />
      <Slot name="items" />
    </div>
  );
}

function draw(tree) {
  let state = assets(
    page('p', ['s', 't']),
    section('s', tree),
    section('t', node('other', [], { text: { x: '{{asset.title}}' } })),
  );
  const store = createPageStore();
  store.preview(compose(plan, state));
  const { container } = render(<AcetatePage store={store} components={{ Box }} />, {
    onCaughtError: vi.fn(),
  });

  function type(id, text) {
    renders.length = 0;
    state = apply(state, [setValue(state, { asset: 's', node: id }, ['text', 'x'], text)]);
    act(() => store.preview(compose(plan, state)));
  }
  return { container, type };
}

test('a keystroke re-renders one node', () => {
  const { type } = draw(node('a', [node('b', [node('c'), node('d')]), node('e')]));
  type('c', 'Typed');
  expect(renders).toEqual(['c']);
  expect(screen.getByText('Typed').dataset.textKey).toBe('x');
});

test('a component that throws takes only itself down, and comes back when mended', () => {
  const { container, type } = draw(
    node('a', [node('b'), node('c', [], { text: { x: 'Sibling. ' } })]),
  );
  type('b', 'throw');
  expect(container.textContent).toBe('Box failed to draw. Pupils see nothing here.Sibling. p');
  type('b', 'Mended. ');
  expect(container.textContent).toBe('Mended. Sibling. p');
});

test('staff get a mark to aim at in a node that has neither children nor words', () => {
  const { container, type } = draw(node('a', [node('b', [])]));
  expect(screen.getByText(/^Empty/).parentElement.dataset.nodeId).toBe('b');
  type('b', 'Words. ');
  expect(container.textContent).toBe('Words. p');
});

test("a node's own theme becomes CSS variables on it", () => {
  const { container } = draw(node('a', [], { theme: { '$box-color': '$brand' } }));
  expect(container.querySelector('[data-section-id=s]').style.getPropertyValue('--box-color')).toBe(
    'var(--brand)',
  );
});

test('rich text is drawn as elements: markup stays text, and a script link is no link', () => {
  const link = (text, href) => ({ type: 'text', text, marks: [{ type: 'link', attrs: { href } }] });
  const content = [
    {
      type: 'heading',
      attrs: { level: 3 },
      content: [{ type: 'text', text: '<b>{{asset.title}}</b>' }],
    },
    { type: 'mystery', content: [link('good', '/search'), link('bad', ' Java\tScript:alert(1)')] },
  ];
  const { container } = draw(
    node('a', [], { text: { x: { format: 'proseMirror', doc: { type: 'doc', content } } } }),
  );
  expect(container.querySelector('[data-text-key]').innerHTML).toBe(
    '<h3>&lt;b&gt;p&lt;/b&gt;</h3><a href="/search">good</a>bad',
  );
});
