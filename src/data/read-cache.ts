import { useCallback, useEffect } from 'react';
import { type Arguments, type Cache, unstable_serialize, useSWRConfig } from 'swr';

/** For each cache, how many components show each read. One that has left the screen stays, with 0. */
const viewCounts = new WeakMap<Cache, Map<string, number>>();

export function useMarkInView(key: Arguments) {
  const { cache } = useSWRConfig();
  const id = unstable_serialize(key);
  useEffect(() => {
    const counts = viewCounts.get(cache) ?? new Map<string, number>();
    viewCounts.set(cache, counts);
    const add = (step: number) => void counts.set(id, (counts.get(id) ?? 0) + step);
    add(1);
    return () => add(-1);
  }, [cache, id]);
}

/**
 * Reads everything in view again, and forgets the rest: a panel that comes back after a write must
 * not offer what it held before, even for a moment.
 */
export function useReadAgain(): () => Promise<unknown> {
  const { cache, mutate } = useSWRConfig();
  return useCallback(() => {
    mutate((key) => viewCounts.get(cache)?.get(unstable_serialize(key)) === 0, undefined);
    return mutate(() => true);
  }, [cache, mutate]);
}
