import * as z from 'zod/mini';
import { MANAGE_ACCESS } from '../../model/content/access-rules.ts';
import { id, noReply, type Operation, record, staffRead, staffWrite } from '../operation.ts';
import { onePage, pageOf } from '../paging.ts';

const tool = z.object({
  id,
  title: z.string().check(z.minLength(1), z.maxLength(200)),
  /** Any one of them unlocks it. */
  permissions: z.array(id).check(z.minLength(1), z.maxLength(20)),
});

/** What access is asked for: an entry of the launcher, or whatever a permission covers. */
export type Tool = z.infer<typeof tool>;

export interface Person {
  id: string;
  full_name: string;
}

export interface AccessRequest {
  id: string;
  user: Person;
  tool: Tool;
  message: string;
  status: 'pending' | 'approved' | 'denied' | 'revoked';
  request_date: string;
  /** Who last approved, denied or revoked it. */
  decision: { by: string; date: string; note: string; permission: string | null } | null;
}

export interface Grant {
  user: Person;
  permission: string;
  granted_date: string;
}

/** One line of the record: `actor` did something about the access of `user`. */
export interface AccessEvent {
  id: number;
  action: 'requested' | 'approved' | 'denied' | 'revoked';
  actor: Person;
  user: Person;
  tool_title: string | null;
  permission: string | null;
  note: string;
  date: string;
}

const requestReply = z.object({ request: record<AccessRequest>() });
const managerRead = { ...staffRead, access: [MANAGE_ACCESS] } as const;
const managerWrite = { ...staffWrite, access: [MANAGE_ACCESS] } as const;

export const accessOperations = {
  /** A user has one open request for a tool. Asking again renews it. */
  requestAccess: {
    ...staffWrite,
    path: '/v1/access_requests',
    input: z.object({ tool, message: z.optional(z.string()) }),
    output: requestReply,
  },
  /** The user's latest request for each tool, newest first. */
  listOwnAccessRequests: {
    ...staffRead,
    path: '/v1/users/me/access_requests',
    input: z.object(onePage),
    output: pageOf<AccessRequest>(),
  },
  /** The pending ones, oldest first. */
  listAccessRequests: {
    ...managerRead,
    path: '/v1/access_requests',
    input: z.object(onePage),
    output: pageOf<AccessRequest>(),
  },
  approveAccess: {
    ...managerWrite,
    path: '/v1/access_requests/{id}/approve',
    input: z.object({ id, permission: id, note: z.optional(z.string()) }),
    output: requestReply,
  },
  denyAccess: {
    ...managerWrite,
    path: '/v1/access_requests/{id}/deny',
    input: z.object({ id, note: z.string() }),
    output: requestReply,
  },
  listGrants: {
    ...managerRead,
    path: '/v1/access_grants',
    input: z.object({ ...onePage, text: z.optional(z.string()) }),
    output: pageOf<Grant>(),
  },
  revokeAccess: {
    ...managerWrite,
    path: '/v1/access_grants/revoke',
    input: z.object({ user_id: id, permission: id, note: z.string() }),
    output: noReply,
  },
  /** Newest first. */
  listAccessEvents: {
    ...managerRead,
    path: '/v1/access_events',
    input: z.object(onePage),
    output: pageOf<AccessEvent>(),
  },
} as const satisfies Record<string, Operation>;
