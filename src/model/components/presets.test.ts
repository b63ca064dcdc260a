import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPresetFault, PRESET_PARTS, toPreset, withPreset } from './presets.ts';

const rich = (type) => ({ format: 'proseMirror', doc: { type: 'doc', [type]: [] } });
const node = {
  id: 'a',
  settings: {
    component: 'Quiz',
    _editor: { nodeLabel: 'Mine' },
    scoring: { mark: 70, retry: true },
    order: [1, 2],
  },
  theme: { $gap: '1px' },
  text: { title: 'Old', body: rich('content') },
  slotMap: { questions: [{ id: 'b' }] },
};
const preset = {
  id: 'z',
  settings: {
    component: 'Quiz',
    _editor: { nodeLabel: 'Theirs' },
    scoring: { mark: 100 },
    order: [3],
  },
  text: { body: rich('marks') },
  slotMap: { questions: [] },
};

test('Use replaces the chosen parts, even with nothing', () => {
  expect(withPreset(node, preset, { how: 'use' })).toStrictEqual({
    id: 'a',
    settings: { ...preset.settings, _editor: { nodeLabel: 'Mine' } },
    text: preset.text,
    slotMap: node.slotMap,
  });
  expect(withPreset(node, preset, { how: 'use', parts: ['text'] })).toEqual({
    ...node,
    text: preset.text,
  });
});

test('Merge is deep, but replaces arrays and rich text whole', () => {
  expect(withPreset(node, preset, { how: 'merge' })).toEqual({
    ...node,
    settings: { ...node.settings, scoring: { mark: 100, retry: true }, order: [3] },
    text: { title: 'Old', body: rich('marks') },
  });
});

test('no preset changes what a node is, and applying one twice changes nothing more', () => {
  const part = fc.dictionary(
    fc.constantFrom('component', '_editor', 'scoring', '__proto__'),
    fc.jsonValue(),
  );
  const presets = fc.record(
    { id: fc.string(), settings: part, theme: part, text: part },
    { requiredKeys: [] },
  );
  const options = fc.record({
    how: fc.constantFrom('use', 'merge'),
    parts: fc.subarray([...PRESET_PARTS]),
  });
  fc.assert(
    fc.property(presets, options, (any, chosen) => {
      const once = withPreset(node, any, chosen);
      const { component, _editor } = node.settings;
      expect(once).toMatchObject({
        id: 'a',
        slotMap: node.slotMap,
        settings: { component, _editor },
      });
      expect(withPreset(once, any, chosen)).toEqual(once);
    }),
    { seed: 6 },
  );
});

test('a preset holds settings, theme and text alone, and is for one component', () => {
  expect(toPreset(preset)).toStrictEqual({
    settings: { component: 'Quiz', scoring: { mark: 100 }, order: [3] },
    text: preset.text,
  });
  expect(findPresetFault(node, preset)).toBeUndefined();
  expect(findPresetFault(node, { settings: { component: 'Card' } })).toBe(
    'Preset component [Card] does not equal this component [Quiz]',
  );
});
