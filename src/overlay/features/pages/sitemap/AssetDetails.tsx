import { useSetAtom } from 'jotai';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Relation } from '../../../../api/operations/sitemap.ts';
import { type Asset, isPage } from '../../../../model/index.ts';
import { AssetCard } from '../../../shared/asset/AssetCard.tsx';
import { ReplyPager } from '../../../shared/ReplyPager.tsx';
import { useRereadAfterEdits } from '../../../state/editing/use-reread-after-edits.ts';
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
      {enabled && isPage(asset) && <Relations id={asset.id} />}
    </>
  );
}

function Relations({ id }: { id: string }) {
  const [current, setCurrent] = useState<Relation>('children');
  const [page, setPage] = useState(1);
  const { data, error, mutate } = useRead('readPageRelations', page > 1 ? { id, page } : { id }, {
    dedupingInterval: 0,
    keepPreviousData: true,
  });
  useRereadAfterEdits(mutate);
  const pagination = data?.pagination?.[current];
  if (page !== pageWithin(page, pagination)) setPage(pageWithin(page, pagination));
  if (!data) return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;

  const tabs = (Object.keys(RELATIONS) as Relation[]).map((key) => ({
    key,
    title: (
      <>
        {RELATIONS[key].title}{' '}
        <Badge>{data.pagination?.[key].total_records ?? data.page[key].length}</Badge>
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
      <RelationList key={current} page={data.page} relation={current}>
        <ReplyPager pagination={pagination} onChange={setPage} />
        {error && <FailureNotice message={error.message} onRetry={mutate} />}
      </RelationList>
    </Tabs>
  );
}
