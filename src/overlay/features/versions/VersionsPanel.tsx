import { useSetAtom } from 'jotai';
import { History } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Asset, isPage } from '../../../model/index.ts';
import { ReplyPager } from '../../shared/ReplyPager.tsx';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Breadcrumbs } from '../../ui/Breadcrumbs.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty, Failure, Loading, Notice } from '../../ui/feedback.tsx';
import { List } from '../../ui/List.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { BurstRow } from './BurstRow.tsx';
import { groupBursts, type Span } from './bursts.ts';
import { LiveOnlyNotice } from './LiveOnlyNotice.tsx';
import { SectionHistories } from './SectionHistories.tsx';
import { VersionReview } from './VersionReview.tsx';
import './versions.css';

/** `from` is the id of the page whose history led here. */
export default function VersionsPanel({ id, from }: AssetPanelProps & { from?: string }) {
  return <WithAsset id={id}>{(asset) => <Versions asset={asset} from={from} />}</WithAsset>;
}

function Versions({ asset, from }: { asset: Asset; from?: string }) {
  const open = useSetAtom(openPanelAtom);
  const [page, setPage] = useState(1);
  const [span, setSpan] = useState<Span>();
  const { data, error, mutate } = useRead('listVersions', {
    id: asset.id,
    page: page > 1 ? page : undefined,
  });
  const { results = [], pagination } = data?.data ?? {};

  const isBehind = page === 1 && (results[0]?.version ?? Infinity) < asset.version;
  useEffect(() => {
    if (isBehind) mutate();
  }, [isBehind, mutate]);

  return (
    <>
      <PanelHead>
        <Breadcrumbs
          label="History of"
          trail={
            from
              ? [{ key: from, label: 'Page', run: () => open('asset-versions', { id: from }) }]
              : []
          }
        >
          <h3 className="truncate">{asset.title}</h3>
        </Breadcrumbs>
        {span && (
          <VersionReview
            key={`${span.first}-${span.last}`}
            asset={asset}
            span={span}
            onClose={() => setSpan(undefined)}
          />
        )}
      </PanelHead>
      <PanelBody>
        <LiveOnlyNotice />
        {isPage(asset) && <NotCoveredNotice pageId={asset.id} />}
        {isPage(asset) && <SectionHistories pageId={asset.id} />}
        {!data && (error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />)}
        {data && results.length === 0 && <Empty icon={History} message="No Versions" />}
        <List label="Versions">
          {groupBursts(results).map((burst, index) => (
            <BurstRow
              key={burst.at(-1)?.version}
              burst={burst}
              isCurrent={page === 1 && index === 0}
              onView={setSpan}
            />
          ))}
        </List>
        <ReplyPager pagination={pagination} onChange={setPage} />
      </PanelBody>
    </>
  );
}

function NotCoveredNotice({ pageId }: { pageId: string }) {
  const open = useSetAtom(openPanelAtom);
  const { enabled } = useOperation('readPageHistory');
  return (
    <Notice
      action={
        enabled && <Button onClick={() => open('history', { id: pageId })}>Page History</Button>
      }
    >
      A page's versions do not cover the words in its sections.
    </Notice>
  );
}
