// Whether pupils get an asset, as every view of the overlay asks it.

import { atom, useAtomValue } from 'jotai';
import { useEffect, useReducer } from 'react';
import { availabilityOf, reasonsHidden } from '../../../model/content/availability.ts';
import type { Asset } from '../../../model/index.ts';

/** The longest wait that a timer can hold. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The ids of the app's media groups. Null unless the backend has said that it goes by them. */
export const appGroupsAtom = atom<readonly string[] | null>(null);

/** Why pupils do not get an asset, in words, or undefined if they do. It follows the clock. */
export function useWhyHidden(asset: Asset | undefined, listedBy?: Asset): string | undefined {
  const appGroups = useAtomValue(appGroupsAtom);
  const [, lookAgain] = useReducer((count: number) => count + 1, 0);
  const now = new Date();
  const { opens, closes } = availabilityOf(asset?.public_info ?? {});
  const next = [opens, closes].find((date) => date && date > now)?.getTime();

  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(lookAgain, Math.min(next - Date.now() + 1, MAX_TIMER_MS));
    return () => clearTimeout(timer);
  }, [next]);

  return asset && whyHidden(asset, now, { appGroups, listedBy });
}

export function whyHidden(...question: Parameters<typeof reasonsHidden>): string | undefined {
  // Not `Intl.ListFormat`, whose first use holds up the page for 25 ms as the overlay starts.
  return reasonsHidden(...question).join(' and ') || undefined;
}

export const hiddenNote = (why: string) => `Hidden from pupils: ${why}.`;
