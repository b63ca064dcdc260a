import { useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect, useState } from 'react';
import { beginWork } from '../activity.ts';
import type { EditingOptions } from '../engine/targets.ts';
import { WelcomeSpot } from '../features/welcome/WelcomeSpot.tsx';
import { conflictAtom, modeAtom } from '../state/editing/atoms.ts';
import { offeredWorkAtom } from '../state/editing/offered-work.ts';
import { hostAtom } from '../state/host.ts';
import type { Load } from '../state/manifest.ts';
import { docksAtom } from '../state/panels.ts';
import { AllowanceProvider } from '../state/reads/allowance.tsx';
import { canvasLayersAtom } from '../state/registry.ts';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { Failure } from '../ui/feedback.tsx';
import { Lazy, preload } from '../ui/Lazy.tsx';
import { Tooltips } from '../ui/Tooltips.tsx';
import { Background } from './Background.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { Dock } from './Dock.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { type PageKeys, Shortcuts } from './Shortcuts.tsx';
import { Toasts } from './Toasts.tsx';
import { Toolbar } from './Toolbar.tsx';
import './app.css';

const loadConflictDialog = () => import('./ConflictDialog.tsx');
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
      <div className="stage">
        <Toasts />
        <WelcomeSpot />
        <Toolbar />
      </div>
      {left.stack.length > 0 && <Dock side="left" dock={left} />}
      {right.stack.length > 0 && <Dock side="right" dock={right} />}
      {conflict && <Lazy unseen load={loadConflictDialog} props={{ conflict }} />}
      {hasOfferedWork && <Lazy unseen load={loadRecoveryDialog} props={{}} />}
      <OpenDialog />
      <ConfirmDialog />
      <Tooltips root={root} />
    </>
  );
}

/**
 * False for the first moment, in which the first reads go out and the open panels' code is asked for.
 * The server then works while the screen is being built.
 */
function useHeadStart(): boolean {
  const store = useStore();
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => {
    for (const { stack } of Object.values(store.get(docksAtom))) {
      const load = stack.at(-1)?.definition.load;
      // The panel itself tries again, and says so if that fails.
      if (load) preload(load as Load<object>).catch(() => {});
    }
    const timer = setTimeout(() => setAsked(true));
    return () => clearTimeout(timer);
  }, [store]);
  useEffect(() => (hasAsked ? undefined : beginWork()), [hasAsked]);
  return hasAsked;
}
