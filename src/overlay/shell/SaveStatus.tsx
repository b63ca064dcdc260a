import { useAtomValue, useSetAtom } from 'jotai';
import { Check, CloudOff, CloudUpload, Eye, TriangleAlert } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import {
  editorAtom,
  failureAtom,
  modeAtom,
  pendingCountAtom,
  saveStatusAtom,
} from '../state/editing/atoms.ts';
import { togglePanelAtom } from '../state/panels.ts';
import { Button } from '../ui/Button.tsx';
import { countOf } from '../ui/count-of.ts';

const LOOKS = {
  saved: { label: 'Saved', icon: <Check aria-hidden /> },
  // It stands still: an animation here would redraw the window for as long as someone types.
  saving: { label: 'Saving', icon: <CloudUpload aria-hidden /> },
  failed: { label: 'Failed', icon: <TriangleAlert aria-hidden /> },
  offline: { label: 'Offline', icon: <CloudOff aria-hidden /> },
  held: { label: 'Not saving', icon: <Eye aria-hidden /> },
};

export function SaveStatus() {
  const editor = useAtomValue(editorAtom);
  const mode = useAtomValue(modeAtom);
  const saveStatus = useAtomValue(saveStatusAtom);
  const failure = useAtomValue(failureAtom);
  const isOffline = useSyncExternalStore(followNetwork, () => !navigator.onLine);
  if (mode === 'draft') return <BrowserDraftButton />;

  const liveStatus = isOffline && saveStatus !== 'saved' ? 'offline' : saveStatus;
  const status = mode === 'preview' ? 'held' : liveStatus;
  const { label, icon } = LOOKS[status];
  const hint = status === 'offline' ? 'Your changes go out when the network returns' : failure;

  return (
    <>
      <span
        role="status"
        aria-label="Save state"
        className="toolbar-text save-status"
        data-status={status}
        data-tooltip={hint}
      >
        {icon}
        <span>{label}</span>
      </span>
      {failure && !isOffline && <Button onClick={() => editor.flush()}>Retry</Button>}
    </>
  );
}

function BrowserDraftButton() {
  const count = useAtomValue(pendingCountAtom);
  const toggle = useSetAtom(togglePanelAtom);
  return (
    <Button look={count > 0 ? 'primary' : 'quiet'} onClick={() => toggle('draft')}>
      {count === 0 ? 'No changes' : `Review ${countOf(count, 'change')}`}
    </Button>
  );
}

function followNetwork(onChange: () => void): () => void {
  const following = new AbortController();
  for (const type of ['online', 'offline']) addEventListener(type, onChange, following);
  return () => following.abort();
}
