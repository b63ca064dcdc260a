import type { OperationName } from '../../api/index.ts';
import type { TeamEvent } from '../../api/operations/team.ts';
import type { Asset } from '../../model/index.ts';
import { notify } from '../db/notifications.ts';
import type { Db } from '../db/tables.ts';

const MAX_MESSAGE_BYTES = 7900;

/** Tells every open tab, once the transaction commits. An event that is too large goes without detail. */
export function notifyTeam(trx: Db, event: TeamEvent): Promise<void> {
  const message = JSON.stringify(event);
  const fits = Buffer.byteLength(message) <= MAX_MESSAGE_BYTES;
  return notify(trx, fits ? message : JSON.stringify({ operation: event.operation }));
}

/** Tells of a write. Presence speaks for itself, since most of its writes change nothing. */
export async function notifyOfWrite(
  trx: Db,
  operation: OperationName,
  output: object,
): Promise<void> {
  if (operation === 'announcePresence') return;
  const assets = operation === 'saveEdits' ? (output as { assets: Asset[] }).assets : undefined;
  const versions = assets && Object.fromEntries(assets.map(({ id, version }) => [id, version]));
  await notifyTeam(trx, { operation, versions });
}
