import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/server/index.ts';
import { draftOf, sectionsFrom } from './support/drafts.ts';
import { addAssets } from './support/fill-database.ts';
import { DATABASES, databaseFor, serve } from './support/processes.ts';
import { clientFor, tokenFor } from './support/staff.ts';
import { count, createRandom, report, sized, time } from './support/trial.ts';

const KILLS = sized(2, 20);

const token = await tokenFor('editor');

test.each(DATABASES)(
  `on %s, ${KILLS} kills during publishing each leave all or nothing`,
  async (kind) => {
    const random = createRandom();
    const database = await databaseFor(kind);
    const { db, close } = await openDatabase(database);
    await addAssets(db, 200);
    await close();
    const sections = sectionsFrom(1, 40);
    let server = await serve(database.env);
    const client = clientFor(token, (path, request) => fetch(server.url + path, request));
    const first = await draftOf(client, sections);
    const usual = await time(() => client.call('publishDraft', { id: first, revision: 1 }));
    const outcomes = {};

    for (let kill = 0; kill < KILLS; kill++) {
      const key = `round${kill}`;
      const id = await draftOf(client, sections, key);
      const publishing = client.call('publishDraft', { id, revision: 1 }).catch(() => {});
      await pause(usual * (0.2 + random.next()));
      await Promise.all([server.stop('SIGKILL'), publishing]);
      server = await serve(database.env);

      // This waits for the lock of a transaction that the database has yet to end.
      await client.call('renameDraft', { id, title: key }).catch(() => {});
      const { draft, changes } = await client.call('readDraft', { id });
      const { assets } = await client.call('readAssets', { ids: sections });
      const written = assets.filter(({ tree }) => JSON.stringify(tree).includes(`"${key}"`));
      expect([draft.state, written.length]).toBeOneOf([
        ['open', 0],
        ['published', sections.length],
      ]);
      expect(changes).toHaveLength(sections.length);
      count(outcomes, draft.state);
    }
    report(`Kills while publishing on ${kind}`, outcomes);
  },
);
