import { atom, useAtom, useSetAtom } from 'jotai';
import { EVERYTHING, MediaLibrary } from '../../shared/media/MediaLibrary.tsx';
import { openPanelAtom } from '../../state/panels.ts';

/** It outlives the panel, so that coming back from an item finds the grid as it was. */
const viewAtom = atom(EVERYTHING);

export default function MediaPanel() {
  const open = useSetAtom(openPanelAtom);
  const [view, setView] = useAtom(viewAtom);
  return (
    <MediaLibrary view={view} onView={setView} onPick={({ id }) => open('media-item', { id })} />
  );
}
