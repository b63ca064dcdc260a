import type { Readable } from 'node:stream';
import { ApiError } from '../../../api/index.ts';

/** From `start` to `end`, both included, as HTTP counts. */
export interface ByteRange {
  start: number;
  end: number;
}

/**
 * Where the bytes of uploads are kept. A name is the SHA-256 of a file, with a suffix for each size
 * that is made from it, so what a name holds never changes.
 */
export interface FileStore {
  /** In words, for a message. It holds no secret. */
  place: string;
  /** The file appears only once it is whole. */
  put(name: string, content: Readable, bytes: number): Promise<void>;
  /** Undefined if there is no such file, as for `stat`. */
  read(name: string, range?: ByteRange): Promise<Readable | undefined>;
  stat(name: string): Promise<{ bytes: number; modified: Date } | undefined>;
  list(): AsyncIterable<string>;
  remove(name: string): Promise<void>;
}

export const noRoom = () =>
  new ApiError(507, "The server's disk has no room for this file. Tell whoever runs the server.");

/** The hash in one of the store's names. Whatever has none was put there by someone else. */
export const hashIn = (name: string) => /^[0-9a-f]{64}(?=$|-)/.exec(name)?.[0];
