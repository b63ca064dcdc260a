import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Handler } from 'hono';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { getMimeType } from 'hono/utils/mime';

const PLAIN_NAME = /^\w[\w.-]*$/;
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

interface PackedFile {
  /** Its size and time of change when it was read. */
  stamp: string;
  type: string;
  etag: string;
  plain: Uint8Array<ArrayBuffer>;
  gzipped?: Uint8Array<ArrayBuffer>;
}

/**
 * Serves the route's `:file` from one flat folder, to any origin. A hashed name is cached for good.
 * Each file is compressed once, and stays in memory until it changes.
 */
export function serveFiles(folder: string): Handler {
  const packed = new Map<string, PackedFile>();

  async function find(name: string): Promise<PackedFile> {
    const known = packed.get(name);
    const path = join(folder, name);
    // At once, since a turn of the event loop may go to a whole query of the embedded database.
    const { size, ctimeMs } = statSync(path);
    const stamp = `${size} ${ctimeMs}`;
    const file = known?.stamp === stamp ? known : await pack(path, stamp);
    packed.set(name, file);
    return file;
  }

  return async (context) => {
    const name = context.req.param('file') ?? '';
    const file = PLAIN_NAME.test(name) && (await find(name).catch(() => undefined));
    if (!file) return context.notFound();

    const encoding = accepts(context, {
      header: 'Accept-Encoding',
      supports: ['gzip'],
      default: 'identity',
    });
    const gzipped = encoding === 'gzip' ? file.gzipped : undefined;
    return context.body(gzipped ?? file.plain, 200, {
      'Content-Type': file.type,
      ...(gzipped && { 'Content-Encoding': 'gzip' }),
      'Cache-Control': HASHED_NAME.test(name)
        ? 'public, max-age=31536000, immutable'
        : 'public, no-cache',
      ETag: file.etag,
      Vary: 'Accept-Encoding',
      'Access-Control-Allow-Origin': '*',
    });
  };
}

async function pack(path: string, stamp: string): Promise<PackedFile> {
  const plain = await readFile(path);
  const type = getMimeType(path) ?? 'application/octet-stream';
  const etag = `W/"${createHash('sha1').update(plain).digest('hex')}"`;
  const isText = COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type);
  return { stamp, type, etag, plain, gzipped: isText ? await promisify(gzip)(plain) : undefined };
}
