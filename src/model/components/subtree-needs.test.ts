import { expect, test } from 'vitest';
import { findUnmetNeeds } from './subtree-needs.ts';

const catalogue = new Map([['Card', { id: 'Card', theme: { color: '$page-color' } }]]);
const offer = { catalogue, scopes: ['asset'], tokens: ['$brand'] };

const tree = {
  settings: { component: 'Card', items: ['{{ pupils }}'], _editor: { nodeLabel: '{{note}}' } },
  theme: { $own: '$brand', '$card-color': '$page-color' },
  slotMap: {
    content: [
      {
        settings: { component: 'Video' },
        text: { title: '{{asset.title}} for {{class.name}} in {{class.room}}, at $5' },
        theme: { $inner: 'color-mix(in srgb, $own, $night)' },
      },
      { settings: { component: 'Video' }, theme: { $edge: '$inner', $quote: '"$text"' } },
    ],
  },
};

test("each lack is named once, and a node has its ancestors' tokens but not its siblings'", () => {
  expect(findUnmetNeeds([tree], offer)).toEqual({
    components: ['Video'],
    scopes: ['pupils', 'class'],
    tokens: ['$night', '$inner'],
  });
});

test('without a catalogue no component is called missing', () => {
  expect(findUnmetNeeds([tree], { ...offer, catalogue: undefined }).components).toEqual([]);
});
