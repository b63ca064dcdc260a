import { useAtomValue, useSetAtom } from 'jotai';
import { useState } from 'react';
import { type Asset, mediaKindOf, pathOf } from '../../../model/index.ts';
import { ReplyPager } from '../../shared/ReplyPager.tsx';
import { useAssets, useRereadAfterEdits } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Failure, Loading } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';

/** The pages that show an item, the videos whose poster it is, and the drafts that would show it. */
export function Usages({ item: { id } }: { item: Asset }) {
  const { adapter } = useAtomValue(hostAtom);
  const open = useSetAtom(openPanelAtom);
  const [page, turnTo] = useState(1);
  const { data, error, mutate } = useRead('listUsages', { id, page });
  const assets = useAssets(data?.results.map((user) => user.id) ?? []);
  useRereadAfterEdits(mutate);
  if (!useOperation('listUsages').enabled) return null;
  if (!data) return error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />;
  const { results, pagination, drafts = [] } = data;

  const goTo = (user: Asset) =>
    mediaKindOf(user) ? open('media-item', { id: user.id }) : adapter.navigate(pathOf(user));

  return (
    <div className="panel-divider">
      <strong>Used in</strong>
      {results.length + drafts.length === 0 && <p className="muted">No page uses it.</p>}
      <List label="Used in">
        {results.map(({ id: userId, title, subtype }) => {
          const user = assets.get(userId);
          return (
            <ListRow
              key={userId}
              title={title}
              detail={subtype.name}
              onOpen={user && (() => goTo(user))}
            />
          );
        })}
        {[...new Set(drafts)].map((title) => (
          <ListRow key={title} title={title} detail="A draft" />
        ))}
      </List>
      <ReplyPager pagination={pagination} onChange={turnTo} />
    </div>
  );
}
