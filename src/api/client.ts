import { isObject, readPath, toQueryString } from '../model/index.ts';
import { ApiError } from './api-error.ts';
import { type Call, calls } from './calls.ts';
import { hasBody } from './method.ts';
import type { Input, OperationName, Output } from './table.ts';

const TIMEOUT_MS = 30_000;
/** Browsers refuse a keepalive request whose body is over 64 KiB. */
const KEEPALIVE_LIMIT = 60_000;

type Token = string | null | undefined;

/** For each operation: false to disable it, or where a host's own backend has it. */
export type OperationOverrides = Partial<
  Record<OperationName, false | Partial<Pick<Call, 'method' | 'path' | 'access'>>>
>;

export interface ClientOptions {
  /** What goes before `/v1/...`. The page's own origin by default. */
  apiUrl?: string;
  getToken?: () => Token | Promise<Token>;
  /** The header that carries `Bearer <token>`. `Authorization` by default. */
  authHeader?: string;
  operations?: OperationOverrides;
}

export interface CallOptions {
  /** The page is closing: send at once, with the last token, in a request that outlives it. */
  leaving?: boolean;
}

export interface Client {
  /** The operation as this host has it, or undefined when it is disabled. */
  describe(name: OperationName): Call | undefined;
  /** Hears of each write that has succeeded. Returns the clean-up. */
  onWrite(listener: (name: OperationName, operation: Call) => void): () => void;
  /** Rejects with an `ApiError`. */
  call<Name extends OperationName>(
    name: Name,
    input: Input<Name>,
    options?: CallOptions,
  ): Promise<Output<Name>>;
}

export function createClient(options: ClientOptions): Client {
  const { apiUrl = '', authHeader = 'Authorization' } = options;
  const writeListeners = new Set<Parameters<Client['onWrite']>[0]>();
  let token: Token;

  function describe(name: OperationName): Call | undefined {
    const override = options.operations?.[name];
    return override === false ? undefined : { ...calls[name], ...override };
  }

  async function call(name: OperationName, input: object, { leaving }: CallOptions = {}) {
    const operation = describe(name);
    if (!operation) throw new ApiError(501, `This app has switched off "${name}".`);
    if (!leaving) token = await options.getToken?.();

    const { path, headers, body } = encode(operation, input);
    if (token) headers.set(authHeader, `Bearer ${token}`);

    const response = await fetch(apiUrl.replace(/\/+$/, '') + path, {
      method: operation.method,
      headers,
      body,
      credentials: operation.withCredentials && 'include',
      keepalive: leaving && typeof body === 'string' && new Blob([body]).size < KEEPALIVE_LIMIT,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new ApiError(0, 'The server could not be reached.');
    });
    const output = await decode(name, operation, response);
    if (operation.kind !== 'read') for (const listener of writeListeners) listener(name, operation);
    return output;
  }

  return {
    describe,
    call: call as Client['call'],
    onWrite(listener) {
      writeListeners.add(listener);
      return () => writeListeners.delete(listener);
    },
  };
}

interface Encoded {
  path: string;
  headers: Headers;
  body?: string | FormData;
}

function encode(operation: Call, input: object): Encoded {
  const fields: Record<string, unknown> = { ...input };
  const take = (name: string) => {
    const value = String(fields[name]);
    delete fields[name];
    return value;
  };

  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(take(name)));
  const headers = new Headers();
  for (const [name, header] of Object.entries(operation.headers ?? {})) {
    if (fields[name] !== undefined) headers.set(header, take(name));
  }
  if (!hasBody(operation)) return { path: path + toQueryString(fields), headers };
  if (operation.isForm) return { path, headers, body: toFormData(fields) };
  headers.set('Content-Type', 'application/json');
  return { path, headers, body: JSON.stringify(fields) };
}

function toFormData(fields: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.set(name, String(value));
  }
  return form;
}

async function decode(name: OperationName, operation: Call, response: Response) {
  const json: unknown = response.status === 204 ? {} : await response.json().catch(() => undefined);
  const reply = isObject(json) ? json : undefined;

  if (!response.ok || readPath(reply, ['meta', 'valid']) === false) {
    const message = readPath(reply, ['meta', 'message']);
    const fallback = `The server answered ${response.status}.`;
    throw new ApiError(response.status, typeof message === 'string' ? message : fallback, reply);
  }

  const missing = operation.replyFields.find((field) => reply?.[field] === undefined);
  if (missing) throw new ApiError(502, `The server's answer to "${name}" has no "${missing}".`);
  return reply;
}
