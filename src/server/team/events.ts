import type { TeamEvent } from '../../api/operations/team.ts';
import { notify } from '../db/notifications.ts';
import type { Db } from '../db/tables.ts';

const MAX_MESSAGE_BYTES = 7900;

/** Tells every open tab, once the transaction commits. An event that is too large goes without detail. */
export function notifyTeam(trx: Db, event: TeamEvent): Promise<void> {
  const message = JSON.stringify(event);
  const { operation, draft } = event;
  const fits = Buffer.byteLength(message) <= MAX_MESSAGE_BYTES;
  return notify(trx, fits ? message : JSON.stringify({ operation, draft }));
}
