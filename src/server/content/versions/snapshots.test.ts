// A large section's history is kept, and its saves are answered, as deltas.
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createClient } from '../../../api/index.ts';
import { newId } from '../../../model/index.ts';
import { applyDeltas } from '../../../model/json/text-delta.ts';
import { startTestServer } from '../../testing/test-server.ts';
import { findDelta } from './find-delta.ts';

const { app, db, call, stored, tokenOf } = await startTestServer();

const SECTION = 'large';
const ITEMS = { node: 'root', name: 'items' };
const heading = (id) => ({ id, settings: { component: 'Heading' }, text: { text: `About ${id}` } });
const stepOf = (...edits) => ({ steps: [{ id: newId(), label: '', edits }] });
const write = (node, key, to) => ({ op: 'set', asset: SECTION, node, path: ['text', key], to });

/** A tab that has the large section's page open. `sizes` gets the length of each reply. */
async function openTab() {
  const sizes = [];
  const client = createClient({
    getToken: () => tokenOf('editor'),
    async fetch(url, init) {
      const reply = await app.request(url, init);
      sizes.push((await reply.clone().text()).length);
      return reply;
    },
  });
  await client.call('readPageSources', { path: '/about' });
  return {
    sizes,
    save: async (...edits) => (await client.call('saveEdits', stepOf(...edits))).assets[0],
    read: async () => (await client.call('readAssets', { ids: [SECTION] })).assets[0],
    version: async (version) =>
      (await client.call('readVersion', { id: SECTION, version })).data.asset,
  };
}

function addSection(length) {
  const items = Array.from({ length }, (_, index) => heading(`h${index}`));
  const tree = { id: 'root', slotMap: { items } };
  const edits = [
    { op: 'create', section: { id: SECTION, product_id: 'brightpath', title: 'Large', tree } },
    { op: 'insert', at: { asset: 'about', before: null }, item: { id: SECTION } },
  ];
  return call('editor', 'POST', '/v1/edits', stepOf(...edits));
}

test('a delta makes the one text from the other', () => {
  const piece = fc.oneof(fc.constant('{"id":"'), fc.string({ unit: 'binary', maxLength: 3 }));
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  const holds = fc.property(text, text, (before, after) => {
    const kept = JSON.stringify(findDelta(before, after));
    expect(applyDeltas(before, [JSON.parse(kept)])).toBe(after);
  });
  fc.assert(holds, { seed: 3, numRuns: 2000 });
});

test('every version reads exactly as it was stored, across the whole ones', async () => {
  await addSection(60);
  const [numbers] = fc.sample(fc.infiniteStream(fc.nat()), { seed: 4, numRuns: 1 });
  const pick = (choices) => choices[numbers.next().value % choices.length];
  const tab = await openTab();
  const past = [await stored(SECTION)];

  for (let save = 0; save < 120; save++) {
    const item = pick(past.at(-1).tree.slotMap.items);
    const at = { asset: SECTION, slot: ITEMS, before: item.id };
    const saved = await tab.save(
      pick([
        write(item.id, `key${save}`, pick(['😀', '😁', 'A "word"\\', '{"id"', 7])),
        { op: 'insert', at, item: heading(`new${save}`) },
        { op: 'remove', at: { ...at, before: null }, item },
        { op: 'set', asset: SECTION, path: ['extended_data', `key${save}`], to: save },
      ]),
    );
    past.push(await stored(SECTION));
    expect(JSON.stringify(saved.tree)).toBe(JSON.stringify(past.at(-1).tree));
  }
  for (const asset of past) {
    const read = await tab.version(asset.version);
    expect(JSON.stringify(read.tree)).toBe(JSON.stringify(asset.tree));
    expect(read.extended_data).toEqual(asset.extended_data);
  }
});

test('one word in 5,000 nodes adds little to the history, its reply and what a colleague fetches', async () => {
  await addSection(5000);
  const [mine, theirs] = [await openTab(), await openTab()];
  const saved = await mine.save(write('h2500', 'note', 'Word'));
  expect([saved, await theirs.read()]).toEqual([await stored(SECTION), await stored(SECTION)]);

  const { rows } = await sql`
    select length(row::text) from asset_versions row where asset_id = ${SECTION} and version = 2
  `.execute(db);
  for (const size of [rows[0].length, mine.sizes.at(-1), theirs.sizes.at(-1)])
    expect(size).toBeLessThan(2000);
});

test('a caller that does not ask for less gets whole assets', async () => {
  await addSection(60);
  const { body } = await call('editor', 'POST', '/v1/edits', stepOf(write('h1', 'note', 'Word')));
  expect(body.assets).toEqual([await stored(SECTION)]);
});

test('a tree that was changed behind its history, as by an import, is read and kept whole', async () => {
  await addSection(60);
  const tab = await openTab();
  await sql`update assets set tree = replace(tree::text, 'About', 'On')::json where id = ${SECTION}`.execute(
    db,
  );
  expect(await tab.read()).toEqual(await stored(SECTION));
  expect((await tab.save(write('h1', 'note', 'Word'))).tree).toEqual((await tab.version(2)).tree);
  expect(JSON.stringify(await tab.version(2))).toContain('On h1');
});
