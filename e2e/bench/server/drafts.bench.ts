// What drafts cost among 20,000 pages.
import { expect, test } from 'vitest';
import { draftOf, sectionsFrom, write } from '../../reliability/support/drafts.ts';
import { addAssets, vacuum } from '../../reliability/support/fill-database.ts';
import { DATABASES } from '../../reliability/support/processes.ts';
import { time } from '../../reliability/support/trial.ts';
import { printRatio, timeInTurns } from './compare.ts';
import { openSite } from './site.ts';

const PAGES = 20_000;
const RECORDS = 1000;
const OPEN_DRAFTS = 50;
const SAMPLES = 400;
const KIND = 'PostgreSQL';

test.runIf(DATABASES.includes(KIND))('reading, publishing and saving beside drafts', async () => {
  const { db, staff } = await openSite(KIND, (empty) => addAssets(empty, PAGES * 5));
  const large = await draftOf(staff, sectionsFrom(1, RECORDS), 'large');
  await vacuum(db);

  const read = (draft) => async (sample) => {
    const path = `/lesson/page-${1 + ((sample * 37) % RECORDS)}`;
    const reply = await staff.call('readPageSources', { path }, { draft });
    expect(JSON.stringify(reply).includes('"large"')).toBe(draft !== null);
  };
  const reads = await timeInTurns(SAMPLES, [read(null), read(large)]);
  printRatio('A page read in a draft of 1,000 records', KIND, reads);

  async function publishPerRecord(id, records) {
    const ms = await time(() => staff.call('publishDraft', { id, revision: 1 }));
    return Number((ms / records).toFixed(1));
  }
  const small = await draftOf(staff, sectionsFrom(RECORDS + 1, RECORDS / 10));
  const each = [
    await publishPerRecord(small, RECORDS / 10),
    await publishPerRecord(large, RECORDS),
  ];
  printRatio('Publishing 1,000 records, for each', KIND, each);

  const save = (section) => (sample) => write(staff, [section], `key${sample}`, null);
  const [withNone] = await timeInTurns(SAMPLES, [save('section-1-3')]);
  for (let made = 0; made < OPEN_DRAFTS; made++)
    await draftOf(staff, ['section-2-3', ...sectionsFrom(1, 19)]);
  const [withOpen] = await timeInTurns(SAMPLES, [save('section-2-3')]);
  printRatio('A live save of a section that 50 drafts hold', KIND, [withNone, withOpen]);
});
