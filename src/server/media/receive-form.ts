import { finished, Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { HttpBindings } from '@hono/node-server';
import busboy from 'busboy';
import type { Context } from 'hono';
import { ApiError } from '../../api/index.ts';
import { MAX_MEGABYTES } from '../../model/media/media-rules.ts';
import type { Format } from './formats/recognise.ts';
import { takeIn, type Upload } from './upload.ts';

const LIMITS = { files: 1, fields: 10, parts: 12, fieldSize: 1000 };
/** The largest file, and room for the form around it. */
const MAX_BODY_BYTES = MAX_MEGABYTES.video * 2 ** 20 + 65_536;
const MAX_NAME_LENGTH = 200;

type Form = Record<string, string | Upload>;

/** The fields of a multipart request, with its one file taken in. No more than a chunk is in memory. */
export async function receiveForm(context: Context, scratch: string, expected?: Format) {
  const request = context.req.raw;
  if (Number(request.headers.get('Content-Length')) > MAX_BODY_BYTES)
    throw new ApiError(413, `The file is too large: none may be over ${MAX_MEGABYTES.video} MB.`);
  const parser = createParser(request.headers);
  const body = bodyOf(context);
  const form: Form = {};
  let taken: Promise<unknown> | undefined;

  try {
    await new Promise((resolve, reject) => {
      const cutOff = () => reject(new ApiError(400, 'The upload was cut off. Try again.'));
      // Unlike a listener, this also hears of a sender who has gone already.
      finished(body, (error) => error && cutOff());
      parser.on('error', cutOff).on('close', resolve);
      parser.on('filesLimit', () => reject(new ApiError(400, 'Send one file at a time.')));
      parser.on('field', (name, value) => Object.assign(form, { [name]: value }));
      parser.on('file', (name, content, { filename }) => {
        content.on('error', () => {});
        taken = takeIn(content, tidyName(filename), scratch, expected).then((upload) =>
          Object.assign(form, { [name]: upload }),
        );
        taken.catch(reject);
      });
      body.pipe(parser);
    });
    await taken;
    return form;
  } catch (error) {
    // To destroy the body would close the connection, and its sender would never hear why.
    body.unpipe(parser).resume();
    parser.destroy();
    await taken?.catch(() => {});
    throw error;
  }
}

/** Node's own stream, if nothing has read from it. A web stream over it would copy every chunk. */
function bodyOf({ env, req }: Context): Readable {
  const { incoming }: Partial<HttpBindings> = env ?? {};
  if (incoming && !incoming.readableDidRead && incoming.readableFlowing === null) return incoming;
  const { body } = req.raw;
  return body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
}

function createParser(headers: Headers) {
  const type = headers.get('Content-Type') ?? '';
  if (!/^multipart\/form-data\s*;.*\bboundary=\S/i.test(type))
    throw new ApiError(400, 'The body must be multipart form data.');
  return busboy({ headers: { 'content-type': type }, defParamCharset: 'utf8', limits: LIMITS });
}

/** Browsers send a quotation mark as %22, and macOS sends an accent apart from its letter. */
function tidyName(name = ''): string {
  const words = name.replaceAll('%22', '"').replace(/\p{Cc}|\p{Surrogate}/gu, ' ');
  return [...words.normalize().trim()].slice(0, MAX_NAME_LENGTH).join('') || 'Untitled';
}
