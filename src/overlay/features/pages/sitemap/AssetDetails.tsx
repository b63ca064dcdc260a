import { useAtomValue, useSetAtom } from 'jotai';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { PageWithRelations } from '../../../../api/index.ts';
import type { Relation } from '../../../../api/operations/sitemap.ts';
import { type Asset, fieldSetBy, indexAssets, isPage, mergeIds } from '../../../../model/index.ts';
import { AssetCard } from '../../../shared/asset/AssetCard.tsx';
import { ReplyPager } from '../../../shared/ReplyPager.tsx';
import { restingStateAtom } from '../../../state/editing/atoms.ts';
import { useAssets, useRereadAfterEdits } from '../../../state/editing/use-records.ts';
import { openPanelAtom } from '../../../state/panels.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Button } from '../../../ui/Button.tsx';
import { FailureNotice } from '../../../ui/FailureNotice.tsx';
import { Badge, Failure, Loading } from '../../../ui/feedback.tsx';
import { PanelHead } from '../../../ui/PanelLayout.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { pageWithin } from './page-within.ts';
import { RELATIONS, RelationList } from './RelationList.tsx';

/** An asset's card and, for a page, what it holds. */
export function AssetDetails({ asset }: { asset: Asset }) {
  const open = useSetAtom(openPanelAtom);
  const { enabled } = useOperation('readPageRelations');
  return (
    <>
      <PanelHead>
        <AssetCard asset={asset}>
          <Button look="quiet" icon={Pencil} onClick={() => open('edit-asset', { id: asset.id })}>
            Edit
          </Button>
        </AssetCard>
      </PanelHead>
      {enabled && isPage(asset) && <Relations asset={asset} />}
    </>
  );
}

function Relations({ asset }: { asset: Asset }) {
  const { id } = asset;
  const [current, setCurrent] = useState<Relation>('children');
  const [page, setPage] = useState(1);
  const { data, error, mutate } = useRead('readPageRelations', page > 1 ? { id, page } : { id }, {
    dedupingInterval: 0,
    keepPreviousData: true,
  });
  useRereadAfterEdits(mutate);
  const lists = {
    embedded: data?.page.embedded ?? [],
    children: useLinked(data?.page, 'children', 'child_ids'),
    related: useLinked(data?.page, 'related', 'related_ids'),
  };
  const pagination = data?.pagination?.[current];
  if (page !== pageWithin(page, pagination)) setPage(pageWithin(page, pagination));
  if (!data) return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;

  const countOnOtherPages = (key: Relation) =>
    (data.pagination?.[key].total_records ?? data.page[key].length) - data.page[key].length;
  const tabs = (Object.keys(RELATIONS) as Relation[]).map((key) => ({
    key,
    title: (
      <>
        {RELATIONS[key].title} <Badge>{countOnOtherPages(key) + lists[key].length}</Badge>
      </>
    ),
  }));
  return (
    <Tabs<Relation>
      label="What the page holds"
      tabs={tabs}
      current={current}
      onChange={(relation) => {
        setCurrent(relation);
        setPage(1);
      }}
    >
      <RelationList key={current} page={asset} relation={current} assets={lists[current]}>
        <ReplyPager pagination={pagination} onChange={setPage} />
        {error && <FailureNotice message={error.message} onRetry={mutate} />}
      </RelationList>
    </Tabs>
  );
}

/** The links that were listed, with those that this tab has made or removed since. */
function useLinked(
  listing: PageWithRelations | undefined,
  relation: 'children' | 'related',
  field: 'child_ids' | 'related_ids',
): Asset[] {
  const { confirmed, pending } = useAtomValue(restingStateAtom);
  const listed = indexAssets(listing?.[relation] ?? []);
  const stored = confirmed.assets.get(listing?.id ?? '');

  let ids = [...listed.keys()];
  if (listing && stored && stored.version > listing.version)
    ids = mergeIds(listing[field] ?? [], stored[field] ?? [], ids);
  for (const edit of pending.flatMap(({ edits }) => edits)) {
    if (edit.op === 'set' && edit.asset === listing?.id && fieldSetBy(edit) === field)
      ids = mergeIds(edit.from as string[], edit.to as string[], ids);
  }

  const known = useAssets(ids.filter((id) => !listed.has(id)));
  return ids.flatMap((id) => listed.get(id) ?? known.get(id) ?? []);
}
