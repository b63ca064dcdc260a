import { atom, useAtomValue, useStore } from 'jotai';
import { useLayoutEffect, useRef } from 'react';
import { calls } from '../../../api/calls.ts';
import { isPermitted, type OperationName } from '../../../api/index.ts';
import { MODES, type Mode } from '../../engine/targets.ts';
import { tabAtom } from '../atoms.ts';
import { usePermissions } from '../reads/allowance.tsx';
import { useClient } from '../reads/DataProvider.tsx';
import { succeedAtom, toastAtom } from '../toasts.ts';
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
    set(succeedAtom, 'mode');
    return true;
  }
  const message =
    get(modeAtom) === 'draft'
      ? 'Publish or discard your draft first.'
      : 'Your changes have to be saved first.';
  set(toastAtom, { tone: 'danger', title: 'The mode stays as it is', message, attempt: 'mode' });
  return false;
});

/**
 * Starts the editor in the chosen mode, as far as the user's permissions allow. From then on a change
 * of permissions can only lead to Preview: nobody must find their next keystroke live unasked.
 */
export function useModes(initial: Mode = 'live') {
  const store = useStore();
  const client = useClient();
  const { data, isLoading } = usePermissions();
  const isIdle = useAtomValue(pendingCountAtom) === 0;
  const hasStarted = useRef(false);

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
    const isWider = offered.length > store.get(offeredModesAtom).length;
    store.set(offeredModesAtom, offered);

    const editor = store.get(editorAtom);
    const { mode } = editor.state;
    // Until the permissions could be read, Preview was only a stand-in, unless it has been used.
    if (!hasStarted.current && (isIdle || mode !== 'preview')) {
      const wanted = store.get(chosenModeAtom) ?? initial;
      editor.setMode(offered.includes(wanted) ? wanted : (offered[0] ?? 'preview'));
    } else if (!offered.includes(mode)) {
      // This waits for as long as there is a draft, or work that is not saved.
      editor.setMode('preview');
    } else if (isWider && mode === 'preview') {
      store.set(chosenModeAtom, 'preview');
      const message = 'You are still in Preview. To save changes, switch to another mode.';
      store.set(toastAtom, { tone: 'info', message });
    }
    hasStarted.current ||= data !== undefined;
  }, [store, client, data, isLoading, isIdle, initial]);
}
