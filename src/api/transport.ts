import { isObject, type JsonObject, readPath, toQueryString } from '../model/index.ts';
import { retryAfterMs } from '../model/pages/retry-after.ts';
import { ApiError, NOT_OFFERED } from './api-error.ts';
import type { Call } from './calls.ts';
import type { ClientOptions, Token } from './client-options.ts';
import { DRAFT_HEADER } from './drafting.ts';
import { hasBody } from './method.ts';

const TIMEOUT_MS = 30_000;
/** Browsers refuse a keepalive request whose body is over 64 KiB. */
const KEEPALIVE_LIMIT = 60_000;

type Gzipped = Uint8Array<ArrayBuffer>;
type Gzip = (text: string) => Gzipped;

// Asked at every key, and a Blob would tell the browser's other process of itself each time.
const fits = (body: string | Gzipped) =>
  (typeof body === 'string' ? new TextEncoder().encode(body) : body).length < KEEPALIVE_LIMIT;

export interface CallOptions {
  /** The page is closing: send at once, with the last token, in a request that outlives it. */
  leaving?: boolean;
  /** In place of the usual time limit. */
  signal?: AbortSignal;
  /** The id of the draft to be served in, in place of the client's own. Null is Live. */
  draft?: string | null;
  /** In place of the browser's `fetch`, unless the host has its own. */
  fetch?: ClientOptions['fetch'];
}

/** Where and how a request goes. */
export interface Address
  extends Pick<Call, 'method' | 'path' | 'headers' | 'isForm' | 'withCredentials'> {
  baseUrl?: string;
}

export type Transport = ReturnType<typeof createTransport>;

/** Makes signed-in requests. */
export function createTransport(options: ClientOptions) {
  const { apiUrl = '', authHeader = 'Authorization', authScheme = 'Bearer' } = options;
  let token: Token;
  let gzip: Gzip | undefined;

  /** The body in a form that outlives a page, if it has one. */
  function fitToLeave(json: string): string | Gzipped | undefined {
    if (fits(json)) return json;
    const gzipped = gzip?.(json);
    return gzipped && fits(gzipped) ? gzipped : undefined;
  }

  async function attempt(address: Address, input: object, how: CallOptions) {
    const { leaving, signal, draft } = how;
    const { path, headers, body } = encode(address, input);
    const fitted = leaving && typeof body === 'string' ? fitToLeave(body) : undefined;
    if (fitted && fitted !== body) headers.set('Content-Encoding', 'gzip');
    if (draft) headers.set(DRAFT_HEADER, draft);
    if (token) headers.set(authHeader, `${authScheme} ${token}`);
    const request = options.fetch ?? how.fetch ?? fetch;

    try {
      return await request((address.baseUrl ?? apiUrl).replace(/\/+$/, '') + path, {
        method: address.method,
        headers,
        body: fitted ?? body,
        credentials: options.credentials ?? (address.withCredentials && 'include'),
        keepalive: fitted !== undefined,
        signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
      });
    } catch {
      throw new ApiError(0, 'The server could not be reached.');
    }
  }

  return {
    lastToken: () => token,
    /** For a backend that has said that it takes gzip. */
    compressWith(given: Gzip) {
      gzip = given;
    },
    lacksGzipFor: (input: object) => !gzip && !fits(JSON.stringify(input)),
    fitsOnLeaving: (input: object) => fitToLeave(JSON.stringify(input)) !== undefined,
    async send(address: Address, input: object, how: CallOptions = {}): Promise<Response> {
      if (how.leaving) return attempt(address, input, how);
      token = await options.getToken?.();
      const response = await attempt(address, input, how);
      if (response.status !== 401 || !options.getToken) return response;
      token = await options.getToken({ refresh: true });
      return token ? attempt(address, input, how) : response;
    },
  };
}

/**
 * The reply's object, if it is one. A failure, by status or by `meta.valid`, is an `ApiError`.
 * `isLookUp` says that the request named one thing, so that a 404 may be about that.
 */
export async function readReply(
  response: Response,
  isLookUp = false,
): Promise<JsonObject | undefined> {
  const json: unknown = response.status === 204 ? {} : await response.json().catch(() => undefined);
  const reply = isObject(json) ? json : undefined;
  if (response.ok && readPath(reply, ['meta', 'valid']) !== false) return reply;

  const message = readPath(reply, ['meta', 'message']);
  const { status } = response;
  const fallback =
    NOT_OFFERED.includes(status) && !(isLookUp && status === 404)
      ? "This app's backend does not offer this feature."
      : `The server answered ${status}.`;
  const cause = typeof message === 'string' ? message : fallback;
  throw new ApiError(status, cause, reply, retryAfterMs(response));
}

interface Encoded {
  path: string;
  headers: Headers;
  body?: string | FormData;
}

function encode(address: Address, input: object): Encoded {
  const fields: Record<string, unknown> = { ...input };
  const take = (name: string) => {
    const value = String(fields[name]);
    delete fields[name];
    return value;
  };

  const path = address.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(take(name)));
  const headers = new Headers();
  for (const [name, header] of Object.entries(address.headers ?? {})) {
    if (fields[name] !== undefined) headers.set(header, take(name));
  }
  if (!hasBody(address)) return { path: path + toQueryString(fields), headers };
  if (address.isForm) return { path, headers, body: toFormData(fields) };
  headers.set('Content-Type', 'application/json');
  return { path, headers, body: JSON.stringify(fields) };
}

function toFormData(fields: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.set(name, value instanceof Blob ? value : String(value));
  }
  return form;
}
