import { gunzipSync } from 'node:zlib';
import type { HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { en } from 'zod/locales';
import { ApiError, hasBody, type Operation } from '../../api/index.ts';
import { isObject, type JsonObject } from '../../model/index.ts';

const MAX_BODY_MEGABYTES = 16;
const MAX_JSON_DEPTH = 256;
/** Only a closing page sends gzip, and at most 64 KiB of it. */
const MAX_UNZIPPED_MEGABYTES = 4;

const UNSTORABLE = /\0|\p{Surrogate}/u;
const { localeError } = en();

/** It holds a body of unknown length in memory, so uploads have limits of their own. */
export const limitBody = bodyLimit({
  maxSize: MAX_BODY_MEGABYTES * 2 ** 20,
  onError() {
    throw new ApiError(413, `A request's body may be at most ${MAX_BODY_MEGABYTES} MB.`);
  },
});

/** The operation's input, gathered from path, query and body or `form`. Bad input is a 400 naming the field. */
export async function readInput(
  request: HonoRequest,
  operation: Operation,
  form?: object,
): Promise<object> {
  const fields = form ?? (await readFields(request, operation));
  const headers = Object.entries(operation.headers ?? {}).map(([name, header]) => [
    name,
    request.header(header),
  ]);
  const input = { ...fields, ...Object.fromEntries(headers), ...request.param() };
  checkStorable(input, []);

  const parsed = operation.input.safeParse(input, { error: localeError });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new ApiError(400, problems.slice(0, 5).join('; '));
}

async function readFields(request: HonoRequest, operation: Operation): Promise<object> {
  if (!hasBody(operation)) return request.query();
  return operation.isForm ? readFormBody(request) : readJsonBody(request);
}

/** A file counts as its text. Form data turns every line break into CRLF, which is undone here. */
async function readFormBody(request: HonoRequest): Promise<Record<string, string>> {
  const form = await request.formData().catch(() => {
    throw new ApiError(400, 'The body must be multipart form data.');
  });
  const fields = [...form].map(async ([name, value]) => {
    const text = typeof value === 'string' ? value : await value.text();
    return [name, text.replaceAll('\r\n', '\n')] as const;
  });
  return Object.fromEntries(await Promise.all(fields));
}

/** The body as an object, whatever its byte-order mark. Anything else is a 400. */
export async function readJsonBody(request: HonoRequest): Promise<JsonObject> {
  const isGzipped = request.header('Content-Encoding')?.toLowerCase() === 'gzip';
  const text = isGzipped ? unzip(await request.arrayBuffer()) : await request.text();
  let body: unknown;
  try {
    body = JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw new ApiError(400, `The body is not valid JSON: ${(error as Error).message}`);
  }
  if (!isObject(body)) throw new ApiError(400, 'The body must be a JSON object.');
  return body;
}

function unzip(body: ArrayBuffer): string {
  try {
    return gunzipSync(body, { maxOutputLength: MAX_UNZIPPED_MEGABYTES * 2 ** 20 }).toString();
  } catch (error) {
    throw error instanceof RangeError
      ? new ApiError(413, `A gzipped body may hold at most ${MAX_UNZIPPED_MEGABYTES} MB.`)
      : new ApiError(400, 'The body is not valid gzip.');
  }
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair, and parses JSON by recursion. */
export function checkStorable(value: unknown, path: string[]) {
  if (path.length > MAX_JSON_DEPTH) {
    throw new ApiError(400, `JSON may be nested at most ${MAX_JSON_DEPTH} levels deep.`);
  }
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw new ApiError(400, `${path.join('.')}: holds a NUL or a broken character.`);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    checkStorable(key, path);
    checkStorable(item, [...path, key]);
  }
}
