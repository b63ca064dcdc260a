import type { Context } from 'hono';
import {
  ApiError,
  isPermitted,
  type Operation,
  type OperationName,
  operations,
  type User,
} from '../../api/index.ts';
import type { AccessEvent } from '../../api/operations/access.ts';
import type { Announce } from '../access/webhook.ts';
import type { Notifications } from '../db/notifications.ts';
import type { Db } from '../db/tables.ts';
import { handlers } from '../handlers.ts';
import { tellOfWrite } from '../team/events.ts';
import { streamEvents } from '../team/stream-events.ts';
import { readPermissions } from '../users/permissions.ts';
import type { Identity } from './identity.ts';
import { readInput } from './read-input.ts';

type AnyHandler = (
  input: object,
  context: { db: Db; user?: User; announce: Announce },
) => Promise<object>;

/** What every operation is served with. */
export interface Services {
  db: Db;
  identity: Identity;
  announce: Announce;
  notifications?: Notifications;
}

/** The way of every request: identity, access, input, then the handler in one transaction. */
export function serveOperation(name: OperationName, services: Services) {
  const { db, identity, announce, notifications } = services;
  const operation: Operation = operations[name];

  return async (context: Context) => {
    const user = await identity.identify(context.req.raw);
    await checkAccess(db, operation, user);
    if (name === 'streamEvents') return streamEvents(notifications);
    const handler = handlers[name] as AnyHandler;
    const input = await readInput(context.req, operation);

    const transaction =
      operation.kind === 'read'
        ? db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only')
        : db.transaction();
    const events: AccessEvent[] = [];
    const output = await transaction.execute(async (trx) => {
      const handled = await handler(input, {
        db: trx,
        user,
        announce: (event) => events.push(event),
      });
      if (operation.kind !== 'read') await tellOfWrite(trx, name, handled);
      return handled;
    });
    for (const event of events) announce(event);

    // Pupils' reads may be kept by any cache, but are checked against their ETag before each use.
    context.header('Cache-Control', user ? 'private, no-store' : 'public, no-cache');
    context.header('Vary', identity.header, { append: true });
    return context.json({ meta: { valid: true }, ...output });
  };
}

async function checkAccess(db: Db, { access }: Operation, user: User | undefined) {
  if (access === 'public') return;
  if (!user) throw new ApiError(401, 'Sign in as a member of staff to do this.');
  if (access !== 'staff' && !isPermitted(access, await readPermissions(db, user.id))) {
    throw new ApiError(403, `This needs the ${access.join(' or ')} permission.`);
  }
}
