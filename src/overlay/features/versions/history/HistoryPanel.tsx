import { useAtomValue, useSetAtom } from 'jotai';
import { History } from 'lucide-react';
import { useState } from 'react';
import { isNotOffered } from '../../../../api/api-error.ts';
import { groupSittings } from '../../../../model/history/sittings.ts';
import { type Asset, isPage } from '../../../../model/index.ts';
import { EditingLock } from '../../../shared/EditingLock.tsx';
import { type AssetPanelProps, WithAsset } from '../../../shared/WithAsset.tsx';
import { saveStatusAtom } from '../../../state/editing/atoms.ts';
import { openPanelAtom } from '../../../state/panels.ts';
import { useOperation } from '../../../state/reads/use-operation.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { FailureNotice } from '../../../ui/FailureNotice.tsx';
import { Empty, Failure, Loading, Notice, Spinner } from '../../../ui/feedback.tsx';
import { List } from '../../../ui/List.tsx';
import { PanelBody, PanelHead } from '../../../ui/PanelLayout.tsx';
import { LiveOnlyNotice } from '../LiveOnlyNotice.tsx';
import { useWhyNotOnPage } from '../OnPageNotice.tsx';
import { EntryOnPage } from './EntryOnPage.tsx';
import { EntryRow } from './EntryRow.tsx';
import { OtherHistories } from './OtherHistories.tsx';
import { RewindDialog } from './RewindDialog.tsx';
import type { Rewind } from './use-rewind.ts';
import { isCreation, useTimeline } from './use-timeline.ts';
import './history.css';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export default function HistoryPanel({ id }: AssetPanelProps) {
  return (
    <WithAsset id={id}>
      {(asset) =>
        isPage(asset) ? (
          <PageHistory page={asset} />
        ) : (
          <NoHistory id={asset.id} message={`"${asset.title}" is not a page.`} />
        )
      }
    </WithAsset>
  );
}

function PageHistory({ page }: { page: Asset }) {
  const { timeline, error, isLoading, retry, showEarlier } = useTimeline(page);
  const mayEdit = useOperation('saveEdits').permitted;
  const hasHeldSteps = useAtomValue(saveStatusAtom) === 'held';
  const whyNotOnPage = useWhyNotOnPage(page.id);
  const [shownId, show] = useState<string>();
  const [rewind, setRewind] = useState<Rewind>();

  if (!timeline) {
    if (isLoading) return <Loading />;
    if (error && !isNotOffered(error)) return <Failure message={error.message} onRetry={retry} />;
    return <NoHistory id={page.id} message="This app keeps no history of whole pages." />;
  }

  const { entries, otherPages } = timeline;
  const shown = whyNotOnPage ? undefined : entries.find(({ id }) => id === shownId);
  function begin(chosen: Rewind) {
    show(undefined);
    setRewind(chosen);
  }

  return (
    <>
      <PanelHead>
        <h3 className="truncate">
          <strong>{page.title}</strong>
        </h3>
        <EditingLock />
        <LiveOnlyNotice />
        {hasHeldSteps && <Notice>Your own changes that are not live are not listed.</Notice>}
        {shown && (
          <EntryOnPage
            key={shown.id}
            pageId={page.id}
            entry={shown}
            onBack={() => show(undefined)}
          />
        )}
      </PanelHead>
      <PanelBody>
        {entries.length === 0 && (
          <Empty
            icon={History}
            message="Nothing has been saved yet. Each change to this page will be listed here."
          />
        )}
        {groupSittings(entries).map((sitting) => {
          const [{ id, user, create_date_utc }] = sitting;
          const title = `${user.full_name} · ${DAY.format(new Date(create_date_utc))}`;
          return (
            <Disclosure key={sitting.at(-1)?.id ?? id} title={title} count={sitting.length}>
              <List label={title}>
                {sitting.map((entry) => (
                  <EntryRow
                    key={entry.id}
                    entry={entry}
                    otherPages={otherPages}
                    isLatest={entry === entries[0]}
                    isShown={entry === shown}
                    whyNotOnPage={whyNotOnPage}
                    onShow={() => show(entry === shown ? undefined : entry.id)}
                    onUndo={
                      mayEdit && !isCreation(page.id, entry)
                        ? () => begin({ kind: 'undo', entry })
                        : undefined
                    }
                    onRestore={
                      mayEdit && entry !== entries[0]
                        ? () => begin({ kind: 'restore', entry })
                        : undefined
                    }
                  />
                ))}
              </List>
            </Disclosure>
          );
        })}
        {error && <FailureNotice message={error.message} onRetry={retry} />}
        {timeline.hasEarlier && !error && (
          <Button
            icon={isLoading ? Spinner : undefined}
            onClick={isLoading ? undefined : showEarlier}
          >
            Show earlier changes
          </Button>
        )}
      </PanelBody>
      <OtherHistories pageId={page.id} />
      {rewind && (
        <RewindDialog
          page={page}
          timeline={timeline}
          rewind={rewind}
          onClose={() => setRewind(undefined)}
        />
      )}
    </>
  );
}

function NoHistory({ id, message }: { id: string; message: string }) {
  const open = useSetAtom(openPanelAtom);
  const { enabled } = useOperation('listVersions');
  return (
    <Empty icon={History} message={message}>
      {enabled && <Button onClick={() => open('asset-versions', { id })}>Open Versions</Button>}
    </Empty>
  );
}
