import * as z from 'zod/mini';
import type { Access } from './access.ts';
import type { Method } from './method.ts';
import { asset } from './model-schemas.ts';

/** `collaboration` writes change nothing that pupils see: comments, access requests, presence. */
export type OperationKind = 'read' | 'content' | 'collaboration';

/** One call to the backend. The client, the server and the permission locks all read this. */
export interface Operation {
  method: Method;
  /** `{name}` takes the input field of that name. Other fields go in the query or the JSON body. */
  path: string;
  /** Input fields that travel as headers instead, with the header's name. */
  headers?: Readonly<Record<string, string>>;
  /** Sends the body as multipart form data, each field a string. */
  isForm?: true;
  /** Its form also has a `file`, of any size. */
  takesFile?: true;
  /** Sends the browser's cookies to another origin too, unless the host has set a credentials mode. */
  withCredentials?: true;
  /** Answers server-sent events for as long as the request stays open. */
  isStream?: true;
  /** Is served in the draft that the `Acetate-Draft` header names. */
  inDraft?: true;
  access: Access;
  /** Permissions that do for a part of what it can change. `commit` then judges each field. */
  alsoAdmits?: readonly string[];
  kind: OperationKind;
  input: z.ZodMiniType<object>;
  /** The reply's fields, beside `meta`. */
  output: z.ZodMiniObject<Record<string, z.ZodMiniType>>;
}

export const noInput = z.object({});
export const noReply = z.object({});
export const assetReply = z.object({ asset });

/** The usual method, access and kind of a read and of a write, for an entry to start from. */
export const staffRead = { method: 'GET', access: 'staff', kind: 'read' } as const;
export const contentWrite = { method: 'POST', access: ['content.edit'], kind: 'content' } as const;
export const staffWrite = { method: 'POST', access: 'staff', kind: 'collaboration' } as const;

/** A write that creates an asset. Sent again with the same key, it answers the one that it made. */
export const creation = { ...contentWrite, headers: { request_key: 'Idempotency-Key' } } as const;
