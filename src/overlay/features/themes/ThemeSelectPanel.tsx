import { useAtomValue, useSetAtom } from 'jotai';
import { Eye, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Asset, isPage } from '../../../model/index.ts';
import { ModeNotice } from '../../shared/ModeNotice.tsx';
import { lockProps, PermissionLock } from '../../shared/PermissionLock.tsx';
import { ReachNotice } from '../../shared/ReachNotice.tsx';
import { usePageNumber } from '../../shared/use-page-number.ts';
import { useSearchText } from '../../shared/use-search-text.ts';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { useKnownTheme } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { FailureNotice } from '../../ui/FailureNotice.tsx';
import { Empty, Failure, Loading, Notice } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { List } from '../../ui/List.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { PanelBody, PanelFoot, PanelHead } from '../../ui/PanelLayout.tsx';
import { routeThemesAtom, useTrial } from './route-themes.ts';
import { ThemeRow } from './ThemeRow.tsx';
import { useAttachment } from './use-attachment.ts';
import './themes.css';

const PER_PAGE = 15;

export default function ThemeSelectPanel({ id }: AssetPanelProps) {
  return (
    <WithAsset id={id}>
      {(asset) =>
        isPage(asset) ? (
          <ThemeSelect page={asset} />
        ) : (
          <Empty message="Only pages and templates take a theme." />
        )
      }
    </WithAsset>
  );
}

function ThemeSelect({ page }: { page: Asset }) {
  const { app, host } = useAtomValue(hostAtom).options;
  const level = useAtomValue(routeThemesAtom).find((entry) => entry.page?.id === page.id)?.level;
  const open = useSetAtom(openPanelAtom);
  const { enabled, needs, lock, attach, detach } = useAttachment();
  const creating = useOperation('createTheme');

  const [typed, setTyped] = useState('');
  const text = useSearchText(typed);
  const [pageNumber, turnTo] = usePageNumber(text);
  const { data, error, mutate } = useRead(
    'listThemes',
    { app, text, page: pageNumber, perPage: PER_PAGE },
    { keepPreviousData: true },
  );

  const [triedId, setTriedId] = useState<string>();
  const canTry = Boolean(host && level);
  const tried = useRead('readTheme', triedId && canTry ? { id: triedId } : null);
  const trial = useKnownTheme(canTry ? triedId : undefined);
  useTrial(useMemo(() => trial && { tokens: trial.tokens, pageId: page.id }, [trial, page.id]));

  const active = page.asset_theme;
  return (
    <>
      <PanelHead>
        <div className="row">
          <h3 className="grow row">
            <span className="muted truncate">{page.title}:</span>{' '}
            <strong className="truncate active-theme">{active?.name ?? 'No theme selected'}</strong>
          </h3>
          {enabled && active && (
            <Button {...lock} onClick={() => detach(page)}>
              Remove
            </Button>
          )}
        </div>
        {level && <ReachNotice level={level} owner={page.id} />}
        {enabled && lock.disabled && <PermissionLock needs={needs} />}
        <ModeNotice operation="attachTheme" />
        <SearchInput label="Filter themes ..." value={typed} onChange={setTyped} />
      </PanelHead>
      <PanelBody>
        {!data && (error ? <Failure message={error.message} onRetry={mutate} /> : <Loading />)}
        {data && error && <FailureNotice message={error.message} onRetry={mutate} />}
        {data?.productThemes.length === 0 && (
          <Empty
            message={
              text
                ? `No theme matches "${text}".`
                : 'This app has no themes yet. Press New Theme to make one.'
            }
          />
        )}
        <List label="Themes">
          {data?.productThemes.map((theme) => (
            <ThemeRow
              key={theme.id}
              theme={theme}
              pageId={page.id}
              isActive={theme.id === active?.id}
              isTried={theme.id === triedId}
              onTry={
                canTry ? () => setTriedId(theme.id === triedId ? undefined : theme.id) : undefined
              }
              onAttach={async () => (await attach(page, theme)) && setTriedId(undefined)}
            />
          ))}
        </List>
        <Pager page={pageNumber} pageCount={data?.pagination.pages.length ?? 0} onChange={turnTo} />
      </PanelBody>
      <PanelFoot>
        {creating.enabled && (
          <Button
            icon={Plus}
            {...lockProps(creating)}
            onClick={() => open('theme-details', { pageId: page.id })}
          >
            New Theme
          </Button>
        )}
        <span className="grow" />
        {tried.error && <Notice tone="danger">{tried.error.message}</Notice>}
        {trial && (
          <Button icon={Eye} hint="Nothing is saved" onClick={() => setTriedId(undefined)}>
            <span className="truncate">Stop trying</span>
          </Button>
        )}
      </PanelFoot>
    </>
  );
}
