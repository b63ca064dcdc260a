import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import type { Names } from '../../../model/changes/change.ts';
import { type Assets, addedTo, isEqual } from '../../../model/index.ts';
import { movedIds } from '../../../model/json/merge/order.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { useStatuses } from '../asset/use-statuses.ts';

const MAX_NAMED = 200;

/** The names that it takes to describe what happened to these assets. Those that the tab lacks are read. */
export function useNames(ids: readonly string[], before: Assets, after: Assets): Names {
  const pairs = ids.flatMap((id) => {
    const [old, now] = [before.get(id), after.get(id)];
    return old && now ? { old, now } : [];
  });
  const relisted = pairs.flatMap(({ old, now }) =>
    (['section_ids', 'child_ids', 'related_ids'] as const).flatMap((field) => {
      const [had = [], has = []] = [old[field], now[field]];
      return [...addedTo(had, has), ...addedTo(has, had), ...movedIds(had, has)];
    }),
  );
  const assets = useAssets(relisted.filter((id) => !after.has(id)).slice(0, MAX_NAMED));
  const hasGroups = pairs.some(
    ({ old, now }) => !isEqual(old.media_group_ids, now.media_group_ids),
  );
  const groups = useRead('listMediaGroups', hasGroups ? { per_page: MAX_NAMED } : null).data
    ?.media_groups.results;
  const catalogue = useAtomValue(catalogueAtom);
  const status = useStatuses().nameOf;

  return useMemo(
    () => ({
      catalogue,
      asset: (id) => (assets.get(id) ?? after.get(id))?.title ?? id,
      mediaGroup: (id) => groups?.find((group) => group.id === id)?.name ?? id,
      status,
    }),
    [catalogue, assets, after, groups, status],
  );
}
