import { onTestFinished } from 'vitest';
import { createApp, openDatabase } from '../../../src/server/index.ts';
import { SECRET } from '../../../src/server/testing/test-server.ts';
import { vacuum } from '../../reliability/support/fill-database.ts';
import { databaseFor } from '../../reliability/support/processes.ts';
import { clientFor, tokenFor } from '../../reliability/support/staff.ts';

/** The demo with what `fill` adds, served in this process and with no cache. */
export async function openSite(kind, fill = async (_db) => {}) {
  const { db, close } = await openDatabase(await databaseFor(kind));
  onTestFinished(close);
  await fill(db);
  await vacuum(db);
  const { request } = createApp({ db, identity: { secret: SECRET }, cacheMegabytes: 0 });
  const [staff, pupil] = [await tokenFor('editor'), undefined].map((token) =>
    clientFor(token, request),
  );
  return { db, request, staff, pupil };
}
