import { Readable } from 'node:stream';
import type { Context, Handler } from 'hono';
import { ApiError } from '../../api/index.ts';
import { asCaller } from '../db/share-pool.ts';
import type { Db } from '../db/tables.ts';
import type { CountRequest } from '../http/rate-limit.ts';
import { type Log, toLogged } from '../log.ts';
import { type FileRow, findFile } from './files.ts';
import { TooBusy } from './picture-work.ts';
import { chooseSize, createSizes, type Served } from './sizes.ts';
import type { ByteRange, FileStore } from './storage/file-store.ts';

const FOR_GOOD = 'public, max-age=31536000, immutable';
/** A second lock on an SVG that is opened by itself. */
const SVG_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

interface Services {
  db: Db;
  files: FileStore;
  countRequest: CountRequest;
  log: Log;
}

/** Serves an uploaded file to whoever has its address, which only content that they may read gives away. */
export function serveMediaFile({ db, files, countRequest, log }: Services): Handler {
  const findSize = createSizes(files);

  /** Where a size cannot be had just now, pupils get the original, and no cache keeps that. */
  async function choose(context: Context, file: FileRow): Promise<Served & { isStandIn?: true }> {
    const original = { name: file.hash, type: file.type, bytes: Number(file.bytes) };
    const asked = context.req.query('w');
    if (asked === undefined) return original;
    if (!/^[1-9]\d{0,8}$/.test(asked)) throw new ApiError(400, 'w: expected a width in pixels.');
    const size = chooseSize(file, Number(asked), acceptedBy(context));
    if (!size) return original;
    const made = await findSize(file, size).catch((error) => {
      if (!(error instanceof TooBusy))
        log.error(toLogged(error), 'A picture could not be resized.');
    });
    return made ?? { ...original, isStandIn: true };
  }

  return async (context) => {
    const { req: request } = context;
    await countRequest(context, undefined);
    const file = await asCaller({ lane: 'pupilRead' }, () => findFile(db, request.path));
    if (!file) throw new ApiError(404, 'There is no such file.');

    const { name, type, bytes, isStandIn } = await choose(context, file);
    const etag = `"${file.key}${name.slice(file.hash.length)}"`;
    const headers = {
      'Cache-Control': isStandIn ? 'no-store' : FOR_GOOD,
      ETag: etag,
      ...(file.resizable && { Vary: 'Accept' }),
      'Accept-Ranges': 'bytes',
      'Access-Control-Allow-Origin': '*',
      'Cross-Origin-Resource-Policy': 'cross-origin',
      'X-Content-Type-Options': 'nosniff',
      ...(type === 'image/svg+xml' && { 'Content-Security-Policy': SVG_POLICY }),
    };
    if (request.header('If-None-Match')?.includes(etag)) return context.body(null, 304, headers);

    const isSameFile = (request.header('If-Range') ?? etag) === etag;
    const range = isSameFile ? readRange(request.header('Range'), bytes) : undefined;
    if (range && range.start > range.end)
      return context.body(null, 416, { 'Content-Range': `bytes */${bytes}` });

    const content = request.method === 'HEAD' ? null : await files.read(name, range);
    if (content === undefined) throw new Error(`${name} is missing from ${files.place}.`);
    return new Response(content && (Readable.toWeb(content) as ReadableStream), {
      status: range ? 206 : 200,
      headers: {
        ...headers,
        'Content-Type': type === 'text/vtt' ? `${type}; charset=utf-8` : type,
        'Content-Length': String(range ? range.end - range.start + 1 : bytes),
        ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${bytes}` }),
      },
    });
  };
}

/** The types that a request names. A wildcard says nothing, since every browser sends one. */
function acceptedBy({ req }: Context): string[] {
  const entries = (req.header('Accept') ?? '').toLowerCase().replaceAll(' ', '').split(',');
  return entries
    .filter((entry) => !/;q=0(\.0*)?$/.test(entry))
    .map((entry) => entry.replace(/;.*/, ''));
}

/** Undefined unless one range is asked for. One that lies past the end starts after it ends. */
function readRange(header: string | undefined, bytes: number): ByteRange | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/i.exec(header?.trim() ?? '') ?? [];
  if (!from) return to ? { start: Math.max(bytes - Number(to), 0), end: bytes - 1 } : undefined;
  return { start: Number(from), end: to ? Math.min(Number(to), bytes - 1) : bytes - 1 };
}
