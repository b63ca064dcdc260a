import { useAtomValue } from 'jotai';
import { useLayoutEffect } from 'react';
import type { EditingOptions } from '../engine/mode.ts';
import { conflictAtom, modeAtom } from '../state/editing/atoms.ts';
import { offeredWorkAtom } from '../state/editing/offered-work.ts';
import { hostAtom } from '../state/host.ts';
import { docksAtom } from '../state/panels.ts';
import { AllowanceProvider } from '../state/reads/allowance.tsx';
import { canvasLayersAtom } from '../state/registry.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Failure } from '../ui/feedback.tsx';
import { Lazy } from '../ui/Lazy.tsx';
import { Tooltips } from '../ui/Tooltips.tsx';
import { Background } from './Background.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ConflictDialog } from './ConflictDialog.tsx';
import { Dock } from './Dock.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { type PageKeys, Shortcuts } from './Shortcuts.tsx';
import { Toasts } from './Toasts.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useHeadStart } from './use-head-start.ts';
import './app.css';

const loadRecoveryDialog = () => import('./RecoveryDialog.tsx');

export function App({ pageKeys, mode }: { pageKeys: PageKeys } & EditingOptions) {
  const isPreview = useAtomValue(modeAtom) === 'preview';
  const hasAsked = useHeadStart();
  return (
    <ErrorBoundary fallback={(retry) => <Crash onRetry={retry} />}>
      <AllowanceProvider isPreview={isPreview}>
        <Background mode={mode} />
        <Shortcuts pageKeys={pageKeys} />
        {hasAsked && <Screen />}
      </AllowanceProvider>
    </ErrorBoundary>
  );
}

function Crash({ onRetry }: { onRetry(): void }) {
  const { inset } = useAtomValue(hostAtom);
  // The docks have gone, so the page gets their room back.
  useLayoutEffect(() => inset(''), [inset]);
  return (
    <div className="crash">
      <Failure
        message="The editor has stopped. The page and your edits are unharmed."
        onRetry={onRetry}
      />
    </div>
  );
}

function Screen() {
  const { root } = useAtomValue(hostAtom);
  const layers = useAtomValue(canvasLayersAtom);
  const conflict = useAtomValue(conflictAtom);
  const hasOfferedWork = useAtomValue(offeredWorkAtom) !== undefined;
  const { left, right } = useAtomValue(docksAtom);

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
