import { useAtomValue } from 'jotai';
import { type KeyboardEvent, useState } from 'react';
import type { AssetSummary } from '../../api/operations/assets.ts';
import { useAssets } from '../state/editing/use-records.ts';
import { hostAtom } from '../state/host.ts';
import { useRead } from '../state/reads/use-read.ts';
import { Empty, Failure, Loading } from '../ui/feedback.tsx';
import { SearchInput } from '../ui/inputs.tsx';
import { List, ListRow } from '../ui/List.tsx';
import { moveFocus } from '../ui/move-focus.ts';
import { HiddenBadge } from './asset/hidden.tsx';
import { ReplyPager } from './ReplyPager.tsx';
import { usePageNumber } from './use-page-number.ts';
import { useSearchText } from './use-search-text.ts';
import './asset-search.css';

interface AssetSearchProps {
  /** The name of the only asset type to offer. */
  type?: string;
  /** The id of the asset to mark as chosen. */
  current?: string;
  onPick(asset: AssetSummary): void;
}

/** Finds one of the app's assets by its words or its id. */
export function AssetSearch({ type, current, onPick }: AssetSearchProps) {
  const { app } = useAtomValue(hostAtom).options;
  const [typed, setTyped] = useState('');
  const text = useSearchText(typed);
  const [page, turnTo] = usePageNumber(text);
  const { data, error, isLoading, mutate } = useRead(
    'searchAssets',
    { text, type, app, page },
    { keepPreviousData: true },
  );

  const assets = useAssets(data?.results.map(({ id }) => id) ?? []);

  function pickFirstOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    const [first] = data?.results ?? [];
    if (!first || error || isLoading || text !== typed.trim()) return;
    // Or the same key would press the button that focus returns to.
    event.preventDefault();
    onPick(first);
  }

  function results() {
    if (error) return <Failure message={error.message} onRetry={mutate} />;
    if (!data) return <Loading />;
    if (data.results.length === 0)
      return <Empty message="No assets match. Try a word of the title." />;
    return (
      <>
        <List label="Assets">
          {data.results.map((asset) => (
            <ListRow
              key={asset.id}
              aria-current={asset.id === current}
              title={asset.title}
              detail={`${asset.subtype.name} · ${asset.id}`}
              onOpen={() => onPick(asset)}
              actions={<HiddenBadge asset={assets.get(asset.id)} />}
            />
          ))}
        </List>
        <ReplyPager pagination={data.pagination} onChange={turnTo} />
      </>
    );
  }

  return (
    <search
      className="asset-search stack"
      onKeyDown={(event) => {
        if (event.key.startsWith('Arrow') && !event.nativeEvent.isComposing)
          moveFocus(event, 'input, li button', 'vertical');
      }}
    >
      <SearchInput
        data-autofocus
        label="Search assets"
        value={typed}
        onChange={setTyped}
        onKeyDown={pickFirstOnEnter}
      />
      {results()}
    </search>
  );
}
