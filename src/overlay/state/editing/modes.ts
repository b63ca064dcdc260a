import { atom, useAtomValue, useStore } from 'jotai';
import { useLayoutEffect } from 'react';
import { calls } from '../../../api/calls.ts';
import { isPermitted, type OperationName } from '../../../api/index.ts';
import { MODES, type Mode } from '../../engine/targets.ts';
import { tabAtom } from '../atoms.ts';
import { usePermissions } from '../reads/allowance.tsx';
import { useClient } from '../reads/DataProvider.tsx';
import { toastAtom } from '../toasts.ts';
import { editorAtom, modeAtom, pendingCountAtom } from './atoms.ts';

/** What the user last chose in this tab. */
const chosenModeAtom = tabAtom<Mode | null>('mode', null);

/** The modes that are open to this user. */
export const offeredModesAtom = atom<readonly Mode[]>(MODES);

/** Changes mode once all is saved, or says why not. Resolves to whether it did. */
export const changeModeAtom = atom(null, async (get, set, mode: Mode) => {
  const editor = get(editorAtom);
  await editor.flush();
  if (editor.setMode(mode)) {
    set(chosenModeAtom, mode);
    return true;
  }
  const message =
    get(modeAtom) === 'draft'
      ? 'Publish or discard your draft first.'
      : 'Your changes have to be saved first.';
  set(toastAtom, { tone: 'danger', title: 'The mode stays as it is', message });
  return false;
});

/** Keeps the editor in the chosen mode, as far as the user's permissions allow. */
export function useModes(initial: Mode = 'live') {
  const store = useStore();
  const client = useClient();
  const { data, isLoading } = usePermissions();
  const isIdle = useAtomValue(pendingCountAtom) === 0;

  useLayoutEffect(() => {
    if (isLoading) return;
    const may = (name: OperationName) => {
      const operation = client.describe(name);
      return operation?.kind === 'content' && isPermitted(operation.access, data?.permissions);
    };
    const isOpen = {
      live: (Object.keys(calls) as OperationName[]).some(may),
      draft: may('saveEdits') && !client.savesWholeDocuments,
      preview: true,
    };
    const offered = MODES.filter((mode) => isOpen[mode]);
    store.set(offeredModesAtom, offered);

    // Someone who is let in while trying things out must not find their next keystroke live.
    if (!isIdle && store.get(modeAtom) === 'preview') store.set(chosenModeAtom, 'preview');
    const wanted = store.get(chosenModeAtom) ?? initial;
    store.get(editorAtom).setMode(offered.includes(wanted) ? wanted : (offered[0] ?? 'preview'));
  }, [store, client, data, isLoading, isIdle, initial]);
}
