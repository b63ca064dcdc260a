// One word at a time, saved into a section of 5,000 nodes.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { newId } from '../../../src/model/index.ts';
import { DATABASES } from '../../reliability/support/processes.ts';
import { addSections, clientFor, PAGE, tokenFor } from '../../reliability/support/staff.ts';
import { createRandom, times } from '../../reliability/support/trial.ts';
import { printRatio, timeInTurns } from './compare.ts';
import { openSite } from './site.ts';

const NODES = 5000;
const SAVES = 200;
const SECTION = 'large';

const stepOf = (edit) => ({ steps: [{ id: newId(), label: 'Type', edits: [edit] }] });
const kilobytes = (bytes) => Number((bytes / 1000).toFixed(1));

/** The overlay's client with the page open, and the bytes of its last reply before compression. */
async function openTab(request) {
  const tab = { bytes: 0 };
  const { call } = clientFor(await tokenFor('editor'), async (path, init) => {
    const reply = await request(path, init);
    tab.bytes = (await reply.clone().arrayBuffer()).byteLength;
    return reply;
  });
  await call('readPageSources', { path: PAGE });
  return Object.assign(tab, { call });
}

test.each(DATABASES)(
  'on %s, what a save adds and sends, against the whole section',
  async (kind) => {
    const { db, request, staff } = await openSite(kind);
    const random = createRandom();
    const items = times(NODES, () => ({
      id: newId(),
      settings: { component: 'Heading' },
      text: { text: `Heading ${random.below(1e6)}` },
    }));
    await addSections(staff, [SECTION]);
    const at = { asset: SECTION, slot: { node: 'root', name: 'items' }, before: null };
    await staff.call(
      'saveEdits',
      stepOf({ op: 'insert', at, item: { id: 'all', slotMap: { items } } }),
    );

    /** As the database keeps them: compressed, where it does so. */
    async function measureRows(where) {
      const { rows } = await sql`
      select avg(pg_column_size(snapshot) + coalesce(pg_column_size(tree_delta), 0)) as bytes
      from asset_versions where asset_id = ${SECTION} and ${where}
    `.execute(db);
      return kilobytes(rows[0].bytes);
    }

    const [mine, theirs] = [await openTab(request), await openTab(request)];
    for (let save = 0; save < SAVES; save++) {
      const path = ['text', `word${save}`];
      const edit = { op: 'set', asset: SECTION, node: random.pick(items).id, path, to: 'Word' };
      const saved = await mine.call('saveEdits', stepOf(edit));
      const read = await theirs.call('readAssets', { ids: [SECTION] });
      expect(read.assets[0].version).toBe(saved.assets[0].version);
    }

    const whole = kilobytes(
      JSON.stringify(await staff.call('readAssets', { ids: [SECTION] })).length,
    );
    const history = [await measureRows(sql`version = 2`), await measureRows(sql`version > 2`)];
    printRatio('History added by a save', kind, history, 'kB');
    printRatio('Its reply', kind, [whole, kilobytes(mine.bytes)], 'kB');
    printRatio('What a colleague fetches', kind, [whole, kilobytes(theirs.bytes)], 'kB');

    const reads = [100, 199].map(
      (version) => () => staff.call('readVersion', { id: SECTION, version }),
    );
    printRatio('Reading a version after 99 deltas', kind, await timeInTurns(20, reads));
  },
);
