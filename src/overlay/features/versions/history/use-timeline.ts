import { useAtomValue } from 'jotai';
import { useMemo, useState } from 'react';
import useSWR from 'swr';
import type { ApiError, Client, Output } from '../../../../api/index.ts';
import type { PageChange } from '../../../../api/operations/history.ts';
import { withSides } from '../../../../model/history/rewind.ts';
import type { Sides } from '../../../../model/history/undo-change.ts';
import { type Asset, indexAssets } from '../../../../model/index.ts';
import { restingStateAtom } from '../../../state/editing/atoms.ts';
import { useAssets, useRereadAfterEdits } from '../../../state/editing/use-records.ts';
import { useClient } from '../../../state/reads/DataProvider.tsx';
import { useReadRecord } from '../../../state/reads/read-cache.ts';

/** A change, with the whole page as it stood on both its sides. */
export type Entry = PageChange & { sides: Sides };

export interface Timeline {
  /** Newest first. */
  entries: Entry[];
  hasEarlier: boolean;
  /** By shared section, how many other pages show it. */
  otherPages: Record<string, number>;
}

/** A page's history from the present back, as far as it has been asked for. It keeps up with saves. */
export function useTimeline(page: Asset) {
  const client = useClient();
  const [parts, setParts] = useState(1);
  const key = client.describe('readPageHistory') && ['readPageHistory', page.id, parts];
  useReadRecord(key);
  const { data, error, isLoading, mutate } = useSWR<Output<'readPageHistory'>, ApiError>(
    key,
    () => readParts(client, page.id, parts),
    { keepPreviousData: true },
  );
  useRereadAfterEdits(mutate);

  useAssets(page.section_ids);
  const { assets: stored } = useAtomValue(restingStateAtom).confirmed;
  const timeline = useMemo((): Timeline | undefined => {
    if (!data) return undefined;
    const ids = [page.id, ...(stored.get(page.id)?.section_ids ?? [])];
    const latest = indexAssets(ids.flatMap((id) => stored.get(id) ?? []));
    return {
      entries: withSides(latest, data.results),
      hasEarlier: data.earlier !== undefined,
      otherPages: data.other_pages,
    };
  }, [data, stored, page.id]);

  return { timeline, error, isLoading, retry: mutate, showEarlier: () => setParts(parts + 1) };
}

/** Each part starts where the one before it ends, so they are all read again together. */
async function readParts(client: Client, id: string, parts: number) {
  let all = await client.call('readPageHistory', { id });
  for (let count = 1; count < parts && all.earlier; count++) {
    const part = await client.call('readPageHistory', { id, from: all.earlier });
    all = { ...part, results: [...all.results, ...part.results] };
  }
  return all;
}

/** Whether the page was made in this change, and so has no state before it. */
export const isCreation = (pageId: string, { before, after }: PageChange) =>
  after.some(({ id }) => id === pageId) && !before.some(({ id }) => id === pageId);
