import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';

const PLAIN_NAME = /^\w[\w.-]*$/;
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

/** Serves the route's `:file` from one flat folder, to any origin. A hashed name is cached for good. */
export function serveFiles(folder: string): Handler {
  return async (context) => {
    const name = context.req.param('file') ?? '';
    const bytes = PLAIN_NAME.test(name) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return context.notFound();

    return context.body(new Uint8Array(bytes), 200, {
      'Content-Type': getMimeType(name) ?? 'application/octet-stream',
      'Cache-Control': HASHED_NAME.test(name)
        ? 'public, max-age=31536000, immutable'
        : 'public, no-cache',
      'Access-Control-Allow-Origin': '*',
    });
  };
}
