import * as z from 'zod/mini';
import { MANAGE_ACCESS } from '../../model/content/access-rules.ts';
import { noReply, type Operation, staffRead, staffWrite } from '../operation.ts';
import { onePage, pageOf } from '../paging.ts';
import { described, id, named } from '../schema.ts';

const tool = z.object({
  id,
  title: z.string().check(z.minLength(1), z.maxLength(200)),
  permissions: described(
    z.array(id).check(z.minLength(1), z.maxLength(20)),
    'Any one of them unlocks it.',
  ),
});

/** What access is asked for: an entry of the launcher, or whatever a permission covers. */
export type Tool = z.infer<typeof tool>;

export const person = named('Person', z.object({ id: z.string(), full_name: z.string() }));

export type Person = z.infer<typeof person>;

const namedApp = named('NamedApp', z.object({ id: z.string(), display_name: z.string() }));

export type NamedApp = z.infer<typeof namedApp>;

const app = described(
  z.optional(z.nullable(namedApp)),
  'The one app that it is about, or null for all. A backend that knows no apps leaves it out.',
);

const accessRequest = named(
  'AccessRequest',
  z.object({
    id: z.string(),
    user: person,
    tool,
    app,
    message: z.string(),
    status: z.enum(['pending', 'approved', 'denied', 'revoked']),
    request_date: z.string(),
    decision: described(
      z.nullable(
        z.object({
          by: z.string(),
          date: z.string(),
          note: z.string(),
          permission: z.nullable(z.string()),
        }),
      ),
      'Who last approved, denied or revoked it.',
    ),
  }),
);

export type AccessRequest = z.infer<typeof accessRequest>;

const grant = named(
  'Grant',
  z.object({ user: person, permission: z.string(), app, granted_date: z.string() }),
);

export type Grant = z.infer<typeof grant>;

const accessEvent = named(
  'AccessEvent',
  z.object({
    id: z.number(),
    action: z.enum(['requested', 'approved', 'denied', 'revoked']),
    actor: person,
    user: person,
    app,
    tool_title: z.nullable(z.string()),
    permission: z.nullable(z.string()),
    note: z.string(),
    date: z.string(),
  }),
);

/** One line of the record: `actor` did something about the access of `user`. */
export type AccessEvent = z.infer<typeof accessEvent>;

const requestReply = z.object({ request: accessRequest });
const managerRead = { ...staffRead, access: [MANAGE_ACCESS] } as const;
const managerWrite = { ...staffWrite, access: [MANAGE_ACCESS] } as const;

export const accessOperations = {
  /**
   * Asks for access to a tool. A user has one open request for each tool and app, and asking again
   * renews it.
   */
  requestAccess: {
    ...staffWrite,
    path: '/v1/access_requests',
    input: z.object({
      tool,
      app: described(z.optional(id), 'The app in which it is wanted. Without it, all apps.'),
      message: z.optional(z.string()),
    }),
    output: requestReply,
  },
  /** Lists the caller's latest request for each tool, newest first. */
  listOwnAccessRequests: {
    ...staffRead,
    path: '/v1/users/me/access_requests',
    input: z.object(onePage),
    output: pageOf(accessRequest),
  },
  /** Lists the requests that are waiting for a decision, oldest first. */
  listAccessRequests: {
    ...managerRead,
    path: '/v1/access_requests',
    input: z.object(onePage),
    output: pageOf(accessRequest),
  },
  /** Approves a request, and grants one of the permissions that unlock its tool. */
  approveAccess: {
    ...managerWrite,
    path: '/v1/access_requests/{id}/approve',
    input: z.object({ id, permission: id, note: z.optional(z.string()) }),
    output: requestReply,
  },
  /** Denies a request. The note gives the reason, which the requester sees. */
  denyAccess: {
    ...managerWrite,
    path: '/v1/access_requests/{id}/deny',
    input: z.object({ id, note: z.string() }),
    output: requestReply,
  },
  /** Lists who has been granted which permission. */
  listGrants: {
    ...managerRead,
    path: '/v1/access_grants',
    input: z.object({ ...onePage, text: z.optional(z.string()) }),
    output: pageOf(grant),
  },
  /**
   * Takes a permission away. Without `app`, it is refused if the user has a grant for all apps and
   * the caller manages only some.
   */
  revokeAccess: {
    ...managerWrite,
    path: '/v1/access_grants/revoke',
    input: z.object({
      user_id: id,
      permission: id,
      app: described(
        z.optional(z.nullable(id)),
        'The app of the one grant to revoke, or null for the grant for all apps. Without it, every grant of the permission that the caller manages goes.',
      ),
      note: z.string(),
    }),
    output: noReply,
  },
  /** Lists every request, approval, denial and revocation, newest first. */
  listAccessEvents: {
    ...managerRead,
    path: '/v1/access_events',
    input: z.object(onePage),
    output: pageOf(accessEvent),
  },
} as const satisfies Record<string, Operation>;
