import { useAtomValue, useSetAtom } from 'jotai';
import { Braces, Copy, Sparkles } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { focusRefusedText } from '../../../forms/schema-form/use-typed-text.ts';
import { copyAtom } from '../../../shared/copy.ts';
import { ModeNotice } from '../../../shared/ModeNotice.tsx';
import { PermissionLock } from '../../../shared/PermissionLock.tsx';
import { hostAtom } from '../../../state/host.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { CodeBlock } from '../../../ui/CodeBlock.tsx';
import { Badge, Notice, Spinner } from '../../../ui/feedback.tsx';
import { PanelFoot, PanelHead } from '../../../ui/PanelLayout.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { describeUse } from '../describe-use.ts';
import { useTrial } from '../route-themes.ts';
import type { OpenTheme } from '../WithTheme.tsx';
import { WithTheme } from '../WithTheme.tsx';
import { DuplicatesTab } from './DuplicatesTab.tsx';
import { EarlierSaves } from './EarlierSaves.tsx';
import { RawTab } from './RawTab.tsx';
import { findDuplicates, replaceRows, toTokens } from './rows.ts';
import { StructuredTab } from './StructuredTab.tsx';
import { TokenFilesMenu } from './TokenFilesMenu.tsx';
import { isUpdateNoticeDue } from './update-notice.ts';
import { useTokenSurroundings } from './use-token-surroundings.ts';
import { useUnsavedTokens } from './use-unsaved-tokens.ts';
import './theme-editor.css';

const TABS = { raw: RawTab, structured: StructuredTab, duplicates: DuplicatesTab };

/** `pageId` is where a theme that the route does not have is previewed. */
export default function ThemeEditorPanel({ id, pageId }: { id?: string; pageId?: string }) {
  if (!id) return <Notice tone="warning">Choose a theme to edit under App Themes.</Notice>;
  return <WithTheme id={id}>{(theme) => <ThemeEditor theme={theme} pageId={pageId} />}</WithTheme>;
}

function ThemeEditor({ theme, pageId }: { theme: OpenTheme; pageId?: string }) {
  const canPreview = Boolean(useAtomValue(hostAtom).options.host);
  const copy = useSetAtom(copyAtom);
  const unsaved = useUnsavedTokens(theme);
  const { rows, change } = unsaved;
  const [tab, setTab] = useState<keyof typeof TABS>('raw');
  const [showsData, setShowsData] = useState(false);

  // The field takes each key at once. Repainting the page and checking every token may follow.
  const settled = useDeferredValue(rows);
  const trial = useMemo(
    () => ({ tokens: toTokens(settled), themeId: theme.id, pageId }),
    [settled, theme.id, pageId],
  );
  useTrial(trial);
  const surroundings = useTokenSurroundings(trial);
  const duplicates = useMemo(() => findDuplicates(settled).length, [settled]);

  const Tab = TABS[tab];
  const badge = <Badge tone={duplicates > 0 ? 'warning' : 'neutral'}>{duplicates}</Badge>;
  const tabs = [
    { key: 'raw' as const, title: 'Raw Editor' },
    { key: 'structured' as const, title: 'Structured Editor' },
    { key: 'duplicates' as const, title: <>Duplicate Tokens {badge}</> },
  ];

  return (
    <>
      <PanelHead>
        <div className="row">
          <div className="grow">
            <h3 className="truncate">
              <strong>Edit Theme / {theme.name}</strong>
            </h3>
            <p className="muted small truncate">
              <code>{theme.id}</code> · {describeUse(theme)}
            </p>
          </div>
          <IconButton
            icon={Braces}
            label="Raw data view"
            aria-pressed={showsData}
            onClick={() => setShowsData(!showsData)}
          />
          <IconButton
            icon={Copy}
            label="Copy tokens"
            onClick={() => copy('the tokens', toTokens(rows))}
          />
          <TokenFilesMenu themeName={theme.name} rows={rows} change={change} />
          <EarlierSaves
            theme={theme}
            hasChanges={unsaved.hasChanges}
            onLoad={(tokens) => change((now) => replaceRows(now, tokens))}
          />
        </div>
        {isUpdateNoticeDue(new Date()) && (
          <Notice tone="success" icon={Sparkles}>
            <strong>Updates and new features</strong>: edit tokens by component, and resolve
            duplicates.
          </Notice>
        )}
        {!canPreview && (
          <Notice tone="neutral">
            This app cannot preview. The page shows a theme once it is saved.
          </Notice>
        )}
        {unsaved.enabled && !unsaved.permitted && <PermissionLock needs={unsaved.needs} />}
        <ModeNotice operation="updateTheme" />
      </PanelHead>
      {showsData ? (
        <div className="theme-data">
          <CodeBlock label="Raw data" value={{ ...theme.extras, tokens: trial.tokens }} />
        </div>
      ) : (
        <Tabs<keyof typeof TABS> label="Editors" tabs={tabs} current={tab} onChange={setTab}>
          <Tab {...{ rows, change, surroundings }} />
        </Tabs>
      )}
      {unsaved.failure && (
        <PanelHead>
          <Notice tone="danger">{unsaved.failure}</Notice>
        </PanelHead>
      )}
      <PanelFoot>
        <span className="grow muted small">
          {unsaved.hasChanges && 'Only you see these changes.'}
        </span>
        <Button disabled={!unsaved.hasChanges} onClick={unsaved.discard}>
          Discard
        </Button>
        {unsaved.enabled && (
          <Button
            look="primary"
            icon={unsaved.isSaving ? Spinner : undefined}
            disabled={!unsaved.permitted}
            onClick={({ currentTarget }) => focusRefusedText(currentTarget) || unsaved.save()}
          >
            Save
          </Button>
        )}
      </PanelFoot>
    </>
  );
}
