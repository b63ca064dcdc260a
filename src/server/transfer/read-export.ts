import { createReadStream } from 'node:fs';
import { PassThrough, pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { isObject } from '../../model/index.ts';
import { MIGRATION_NAMES } from '../db/migrate.ts';
import { messageOf, StartupError } from '../errors.ts';
import {
  Checksum,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  type Heading,
  header,
  heading,
  type Piece,
  piece,
  type Row,
  row,
  trailer,
} from './format.ts';

const GZIP_START = '1f8b';
const UTF16_STARTS = ['fffe', 'feff'];

export type Part = { header: Header } | { heading: Heading } | { row: Row } | { piece: Piece };

/** Reads a file to its end, and throws if it is no whole export that this release can import. */
export async function checkExport(file: string): Promise<void> {
  try {
    for await (const _ of readExport(file));
  } catch (error) {
    throw refusalOf(file, error);
  }
}

export function refusalOf(file: string, error: unknown): StartupError {
  const message = `${file} cannot be imported: ${messageOf(error)}. Nothing was changed.`;
  return new StartupError(message, { cause: error });
}

/** An export's parts, in order. They can be trusted only once the last has come without an error. */
export async function* readExport(file: string): AsyncGenerator<Part> {
  const checksum = new Checksum();
  let hasBegun = false;
  let hasEnded = false;
  let width: number | undefined;

  for await (const { value, number } of readLines(file)) {
    if (hasEnded) throw new Error(`it goes on after its end, at line ${number}`);
    if (!hasBegun) {
      const first = toHeader(value);
      hasBegun = true;
      checksum.add(first);
      yield { header: first };
    } else if (Array.isArray(value)) {
      const values = row.safeParse(value).data;
      if (!values || values.length !== width)
        throw new Error(`the row on line ${number} is damaged`);
      checksum.add(values);
      yield { row: values };
    } else if (isObject(value) && 'table' in value) {
      const next = heading.safeParse(value).data;
      if (!next) throw new Error(`the heading on line ${number} is damaged`);
      width = next.columns.length;
      checksum.add(next);
      yield { heading: next };
    } else if (isObject(value) && 'file' in value) {
      const next = piece.safeParse(value).data;
      if (!next) throw new Error(`the uploaded file on line ${number} is damaged`);
      checksum.add(next);
      yield { piece: next };
    } else {
      const last = trailer.safeParse(value).data;
      if (!last) throw new Error(`line ${number} is damaged or cut short`);
      if (last.sha256 !== checksum.finish()) {
        throw new Error('its checksum differs, so it has been changed since it was exported');
      }
      hasEnded = true;
    }
  }
  if (!hasEnded) throw new Error(hasBegun ? 'it is cut short' : 'it is empty');
}

function toHeader(value: unknown): Header {
  if (!isObject(value) || value.format !== FORMAT) {
    throw new Error('it does not begin with the line that "acetate export" writes first');
  }
  if (Number(value.version) > FORMAT_VERSION) {
    throw new Error(`it has format ${value.version}, and needs a newer Acetate`);
  }
  const { data } = header.safeParse(value);
  if (!data) throw new Error('its first line is damaged');
  if (MIGRATION_NAMES.includes(data.migration)) return data;
  throw new Error(`it was made at migration "${data.migration}", and needs a newer Acetate`);
}

/** Each line that is not blank, with its JSON value if it has one. */
async function* readLines(file: string) {
  const start = (await buffer(createReadStream(file, { end: 1 }))).toString('hex');
  if (UTF16_STARTS.includes(start)) throw new Error('it has been saved as UTF-16, not UTF-8');
  const unpack = start === GZIP_START ? createGunzip() : new PassThrough();
  // A failure destroys the last stream, and so reaches the loop.
  const input = pipeline(createReadStream(file), unpack, () => {});

  let number = 0;
  try {
    for await (const line of splitLines(input.setEncoding('utf8'))) {
      number++;
      const text = line.trim();
      if (text !== '') yield { value: parseOrUndefined(text), number };
    }
  } finally {
    input.destroy();
  }
}

/** Node's `readline` would also break at U+2028, which JSON leaves as it is inside a string. */
async function* splitLines(chunks: AsyncIterable<string>) {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = chunk.split(/\r\n?|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
