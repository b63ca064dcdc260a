import * as z from 'zod/mini';
import { isObject } from '../model/index.ts';

/** Who may call: anyone, any member of staff, or staff with any of the listed permissions. */
export type Access = 'public' | 'staff' | readonly string[];

/** `collaboration` writes change nothing that pupils see: comments, access requests, presence. */
export type OperationKind = 'read' | 'content' | 'collaboration';

/** One call to the backend. The client, the server and the permission locks all read this. */
export interface Operation {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** `{name}` takes the input field of that name. Other fields go in the query or the JSON body. */
  path: string;
  access: Access;
  kind: OperationKind;
  input: z.ZodMiniType<object>;
  /** The reply's fields, beside `meta`. */
  output: z.ZodMiniType<object>;
}

/** Whether an operation's fields travel in the body, as opposed to the query. */
export function hasBody({ method }: Pick<Operation, 'method'>): boolean {
  return method === 'POST' || method === 'PATCH';
}

/** The rule behind every lock: a list is any-of, and an empty list allows everyone. */
export function isPermitted(access: Access, permissions: object | undefined): boolean {
  if (typeof access === 'string' || access.length === 0) return true;
  return permissions !== undefined && access.some((name) => Object.hasOwn(permissions, name));
}

/** An object that passes through untouched, so that its unknown keys survive. */
export function record<Shape>() {
  return z.custom<Shape>(isObject, 'expected an object');
}

export const id = z.string().check(z.minLength(1), z.maxLength(200));

export const noInput = z.object({});
