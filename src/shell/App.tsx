import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import { PreviewContext } from '../data/use-operation.ts';
import { conflictAtom, modeAtom } from '../editing/atoms.ts';
import type { EditingOptions } from '../editing/mode.ts';
import { useModes } from '../editing/modes.ts';
import { offeredWorkAtom } from '../editing/offered-work.ts';
import { useJournal } from '../editing/use-journal.ts';
import { useFollowPage } from '../editing/use-page-sources.ts';
import { insetPage } from '../host/inset-page.ts';
import { hostAtom } from '../state/host.ts';
import { docksAtom } from '../state/panels.ts';
import { canvasLayersAtom } from '../state/registry.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Failure } from '../ui/feedback.tsx';
import { Lazy } from '../ui/Lazy.tsx';
import { Tooltips } from '../ui/Tooltips.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ConflictDialog } from './ConflictDialog.tsx';
import { Dock } from './Dock.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { type PageKeys, Shortcuts } from './Shortcuts.tsx';
import { Toasts } from './Toasts.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useFollowLink } from './use-follow-link.ts';
import './app.css';

const loadRecoveryDialog = () => import('./RecoveryDialog.tsx');

export function App({ pageKeys, mode }: { pageKeys: PageKeys } & EditingOptions) {
  const isPreview = useAtomValue(modeAtom) === 'preview';
  const crashed = (retry: () => void) => (
    <div className="crash">
      <Failure
        message="The editor has stopped. The page and your edits are unharmed."
        onRetry={retry}
      />
    </div>
  );
  return (
    <ErrorBoundary fallback={crashed}>
      <PreviewContext value={isPreview}>
        <Background mode={mode} />
        <Shortcuts pageKeys={pageKeys} />
        <Screen />
      </PreviewContext>
    </ErrorBoundary>
  );
}

/** Work that draws nothing. It is a component of its own, so that it re-renders nothing else. */
function Background({ mode }: EditingOptions) {
  useModes(mode);
  useFollowPage();
  useJournal();
  useFollowLink();
  return null;
}

function Screen() {
  const { root, options } = useAtomValue(hostAtom);
  const layers = useAtomValue(canvasLayersAtom);
  const conflict = useAtomValue(conflictAtom);
  const hasOfferedWork = useAtomValue(offeredWorkAtom) !== undefined;
  const { left, right } = useAtomValue(docksAtom);

  useLayoutEffect(() => {
    if (options.inset === false || left.width + right.width === 0) return;
    return insetPage(left.width, right.width);
  }, [options.inset, left.width, right.width]);

  return (
    <>
      <div className="canvas">
        {layers.map((Layer, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the layers are fixed at mount
          <ErrorBoundary key={index} fallback={() => null}>
            <Layer />
          </ErrorBoundary>
        ))}
      </div>
      <div className="stage" style={{ left: left.width, right: right.width }}>
        <Toasts />
        <Toolbar />
      </div>
      {left.stack.length > 0 && <Dock side="left" dock={left} />}
      {right.stack.length > 0 && <Dock side="right" dock={right} />}
      {conflict && <ConflictDialog conflict={conflict} />}
      {hasOfferedWork && <Lazy unseen load={loadRecoveryDialog} props={{}} />}
      <OpenDialog />
      <ConfirmDialog />
      <Tooltips root={root} />
    </>
  );
}
