import { useCallback, useEffect } from 'react';
import { type Arguments, type Cache, unstable_serialize, useSWRConfig } from 'swr';

/** What swr does not tell about a read. */
export interface ReadRecord {
  /** How many components show it. */
  views: number;
  /** Resolves when its newest request has ended, either way. */
  lastRequest?: Promise<void>;
}

const records = new WeakMap<Cache, Map<string, ReadRecord>>();

/** Marks a read as in view for as long as the component is mounted. */
export function useReadRecord(key: Arguments): ReadRecord {
  const { cache } = useSWRConfig();
  const id = unstable_serialize(key);
  const ofCache = records.get(cache) ?? new Map<string, ReadRecord>();
  const record = ofCache.get(id) ?? { views: 0 };
  records.set(cache, ofCache.set(id, record));

  useEffect(() => {
    record.views += 1;
    return () => {
      record.views -= 1;
    };
  }, [record]);
  return record;
}

/**
 * swr drops a reply once a newer request has left. The older one then waits for the newer, so that
 * fresh data is in the cache by the time that either resolves.
 */
export function withNewerRequests<Reply>(record: ReadRecord, request: Promise<Reply>) {
  const reply = request.then(async (data) => {
    if (record.lastRequest !== ended) await record.lastRequest;
    return data;
  });
  const ignore = () => {};
  const ended: Promise<void> = reply.then(ignore, ignore);
  record.lastRequest = ended;
  return reply;
}

/**
 * Reads everything in view again, and forgets the rest: a panel that comes back after a write must
 * not offer what it held before, even for a moment.
 */
export function useReadAgain(): () => Promise<unknown> {
  const { cache, mutate } = useSWRConfig();
  return useCallback(() => {
    mutate((key) => records.get(cache)?.get(unstable_serialize(key))?.views === 0, undefined);
    return mutate(() => true);
  }, [cache, mutate]);
}
