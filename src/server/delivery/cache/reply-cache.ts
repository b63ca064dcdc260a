import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../db/tables.ts';
import { readGeneration, shareRuns } from './generation.ts';

const DEFAULT_CACHE_MEGABYTES = 64;
/** Roughly what an entry takes besides its address and its bytes. */
const ENTRY_BYTES = 1000;

export interface KeptReply {
  plain: Uint8Array<ArrayBuffer>;
  gzipped: Uint8Array<ArrayBuffer>;
  etag: string;
}

/** A reply that is being made, for as long as anyone waits for it. */
interface Miss {
  reply: Promise<KeptReply>;
  waiting: number;
  abandon: AbortController;
}

/** Pupils' replies by address, as of the generation that was last read. It may be lost at any time. */
export class ReplyCache {
  /** Resolves once the cache holds nothing from before the call. */
  readonly refresh: () => Promise<void>;

  readonly #replies: LRUCache<string, KeptReply>;
  readonly #misses = new Map<string, Miss>();
  #generation = '';

  constructor(db: Db, megabytes = DEFAULT_CACHE_MEGABYTES) {
    this.#replies = new LRUCache({
      maxSize: Math.max(1, Math.floor(megabytes * 2 ** 20)),
      sizeCalculation: ({ plain, gzipped }, address) =>
        plain.length + gzipped.length + 2 * address.length + ENTRY_BYTES,
    });
    this.refresh = shareRuns(async () => this.#enter(await readGeneration(db)));
  }

  get bytes(): number {
    return this.#replies.calculatedSize;
  }

  find(address: string): KeptReply | undefined {
    return this.#replies.get(address);
  }

  /** Has `compose` run once for all who want an address together, and ends it when all have gone. */
  make(address: string, gone: AbortSignal, compose: (signal: AbortSignal) => Promise<object>) {
    const miss = this.#misses.get(address) ?? this.#start(address, compose);
    miss.waiting++;
    gone.addEventListener('abort', () => {
      if (--miss.waiting > 0) return;
      this.#end(address, miss);
      miss.abandon.abort();
    });
    return miss.reply;
  }

  #start(address: string, compose: (signal: AbortSignal) => Promise<object>): Miss {
    const abandon = new AbortController();
    const miss = { reply: compose(abandon.signal).then(serialise), waiting: 0, abandon };
    this.#misses.set(address, miss);
    miss.reply.then(
      (reply) => this.#end(address, miss) && this.#replies.set(address, reply),
      () => this.#end(address, miss),
    );
    return miss;
  }

  /** Answers whether the miss was still the address's own, and so of this generation. */
  #end(address: string, miss: Miss): boolean {
    return this.#misses.get(address) === miss && this.#misses.delete(address);
  }

  #enter(generation: string) {
    if (generation === this.#generation) return;
    this.#generation = generation;
    this.#replies.clear();
    this.#misses.clear();
  }
}

/** The bytes are copied out of Node's shared buffers, which they would otherwise keep alive whole. */
async function serialise(body: object): Promise<KeptReply> {
  const plain = new TextEncoder().encode(JSON.stringify(body));
  return {
    plain,
    gzipped: new Uint8Array(await promisify(gzip)(plain)),
    etag: `W/"${createHash('sha1').update(plain).digest('hex')}"`,
  };
}
