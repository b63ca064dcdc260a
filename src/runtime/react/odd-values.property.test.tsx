// No value that can be stored may fail a read, or blank a page.
import fc from 'fast-check';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { startTestServer } from '../../server/testing/test-server.ts';
import { createPageStore } from '../index.ts';
import { AcetatePage, Slot, Text } from './index.ts';

const { app, db, call, stored } = await startTestServer();

const ODD_KEYS = ['toString', 'valueOf', 'constructor', 'length', 'toJSON', 'then'];
const MEANT_KEYS = ['type', 'content', 'marks', 'attrs', 'text', 'href', 'level', 'start', 'id'];
const MEANT_WORDS = ['doc', 'text', 'paragraph', 'heading', 'link', 'orderedList', 'tableCell'];
const BINDINGS = ['{{asset}}', '{{asset.settings}}', '{{asset.extended_data.x}}', '{{odd.id}}'];

const key = fc.constantFrom(...ODD_KEYS, ...MEANT_KEYS, 'x');
const { value, record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, -1.5, 1e308, '', ...ODD_KEYS, ...MEANT_WORDS, ...BINDINGS),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('record'),
  ),
  record: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));
const orOdd = (meant) => fc.oneof({ arbitrary: meant, weight: 3 }, value);
const { block } = fc.letrec((tie) => ({
  block: fc.record(
    {
      type: orOdd(fc.constantFrom(...MEANT_WORDS)),
      attrs: orOdd(record),
      text: value,
      marks: orOdd(fc.array(orOdd(fc.record({ type: orOdd(fc.constant('link')), attrs: record })))),
      content: fc.oneof({ maxDepth: 2 }, value, fc.array(tie('block'), { maxLength: 2 })),
    },
    { requiredKeys: ['type'] },
  ),
}));
const richText = fc.record({ type: fc.constant('doc'), content: orOdd(fc.array(block)) });

const oddNode = fc.record({
  id: fc.constant('odd'),
  settings: record.map((settings) => ({ ...settings, component: 'Box' })),
  text: fc.record({ words: fc.oneof(value, richText) }),
  theme: fc.dictionary(fc.constantFrom('$ink', 'color', ...ODD_KEYS), value),
  extended_data: record,
});
const scope = fc.record({
  type: fc.constantFrom('asset_by_id', 'children', 'search'),
  values: fc.record(
    {
      custom: orOdd(fc.constant('odd')),
      await: orOdd(fc.constant(true)),
      ...Object.fromEntries(
        ['name', 'id', 'text', 'subtype', 'limit'].map((name) => [name, value]),
      ),
    },
    { requiredKeys: ['custom', 'await'] },
  ),
});
const pageData = fc.record({
  x: value,
  settings: fc.record({
    scopes: orOdd(fc.array(orOdd(scope), { maxLength: 2 })),
    ...Object.fromEntries(['hide-from-search', 'x'].map((name) => [name, value])),
    // A template is no page for pupils.
    template: value.filter((choice) => choice !== true),
  }),
});

const Box = ({ attributes }) => (
  <div {...attributes}>
    <Text name="words" />
    <Slot name="items" />
  </div>
);

const store = (id, column, json) =>
  db
    .updateTable('assets')
    .set({ [column]: JSON.stringify(json) })
    .where('id', '=', id)
    .execute();

// A server's drawing has no error boundaries, so anything that throws fails this.
test('pupils and staff get the rest of a page, whatever is stored in it', async () => {
  const [section] = (await stored('about')).section_ids;
  const failures = vi.spyOn(console, 'error');

  const holds = fc.asyncProperty(oddNode, pageData, async (node, extendedData) => {
    const words = { words: 'Still here' };
    const root = { id: 'root', settings: { component: 'Box' }, text: words };
    await store(section, 'tree', { ...root, slotMap: { items: [node] } });
    await store('about', 'extended_data', extendedData);

    const pages = createPageStore({ fetch: (url, init) => app.request(url, init), onError() {} });
    await pages.open('/pages/about');
    await expect
      .poll(() => pages.getState().status, { interval: 2, timeout: 20_000 })
      .toBe('ready');
    expect(renderToString(<AcetatePage store={pages} components={{ Box }} />)).toContain(
      'Still here',
    );
    const sources = await call('editor', 'GET', '/v1/composed_page/sources?path=/pages/about');
    expect(sources.status).toBe(200);
    expect(failures).not.toHaveBeenCalled();
  });
  await fc.assert(holds, { seed: 21, numRuns: 100, endOnFailure: true });
});
