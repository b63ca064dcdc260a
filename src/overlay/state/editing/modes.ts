import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { calls } from '../../../api/calls.ts';
import { isPermitted, type OperationName } from '../../../api/index.ts';
import type { Step } from '../../../model/index.ts';
import { MODES, type Mode } from '../../engine/targets.ts';
import { loadChunk } from '../../load-chunk.ts';
import { tabAtom } from '../atoms.ts';
import { hostAtom } from '../host.ts';
import { usePermissions } from '../reads/allowance.tsx';
import { useClient } from '../reads/DataProvider.tsx';
import { useRead } from '../reads/use-read.ts';
import { reportErrorAtom, succeedAtom, toastAtom } from '../toasts.ts';
import { confirmDiscardAtom, unsavedPanelsAtom } from '../unsaved.ts';
import { editorAtom, modeAtom, pendingCountAtom, shownModeAtom } from './atoms.ts';

/** What the user last chose in this tab. */
const chosenModeAtom = tabAtom<Mode | null>('mode', null);
/** By app, the id of the shared draft that this tab is in. */
const chosenDraftsAtom = tabAtom<Record<string, string | undefined>>('drafts', {});
const appAtom = atom((get) => get(hostAtom).options.app ?? '');
export const chosenDraftAtom = atom((get) => get(chosenDraftsAtom)[get(appAtom)]);

/** The modes that are open to this user. */
export const offeredModesAtom = atom<readonly Mode[]>(MODES);

/** Whether the backend keeps drafts. If not, Draft is this browser's own. */
export const hasSharedDraftsAtom = atom(false);
/** Set while the user waits for a shared draft of their own to be found or made. */
const wantsOwnDraftAtom = atom(false);

/** The app's open drafts. Where the backend keeps none, the read fails or is not made. */
export const useDrafts = () =>
  useRead('listDrafts', { app: useAtomValue(hostAtom).options.app }, { revalidateIfStale: false });

const refuseAtom = atom(null, (get, set) => {
  const message =
    get(modeAtom) === 'draft'
      ? 'Publish or discard your draft first.'
      : 'Your changes have to be saved first.';
  set(toastAtom, { tone: 'danger', title: 'The mode stays as it is', message, attempt: 'mode' });
  return false;
});

/** Answers whether it could. Until the user's own shared draft is at hand, Preview holds what they type. */
const setModeAtom = atom(null, (get, set, mode: Mode): boolean => {
  const editor = get(editorAtom);
  if (mode !== 'draft' || !get(hasSharedDraftsAtom)) return editor.setMode(mode);
  if (editor.state.draft) return editor.setMode('live');
  if (!editor.setMode('preview')) return false;
  editor.keepOnly([]);
  set(wantsOwnDraftAtom, true);
  return true;
});

/** Changes mode once all is saved, or says why not. Resolves to whether it did. Preview stays in a shared draft. */
export const changeModeAtom = atom(null, async (get, set, mode: Mode): Promise<boolean> => {
  const editor = get(editorAtom);
  const { draft } = editor.state;
  if (mode === 'live' && draft) return set(enterDraftAtom, undefined);
  await editor.flush();
  if (!set(setModeAtom, mode)) return set(refuseAtom);
  set(chosenModeAtom, mode);
  set(succeedAtom, 'mode');
  return true;
});

/**
 * Moves the tab into a shared draft or, without an id, to Live, once all is saved but the `carried`
 * steps. Resolves to whether it did.
 */
export const enterDraftAtom = atom(
  null,
  async (get, set, id: string | undefined, carried: readonly Step[] = []): Promise<boolean> => {
    const editor = get(editorAtom);
    if (get(unsavedPanelsAtom).length > 0 && !(await set(confirmDiscardAtom))) return false;
    await editor.flush();
    const { mode, pending } = editor.state;
    if (mode !== 'preview' && pending.some((step) => !carried.includes(step)))
      return set(refuseAtom);
    set(chosenModeAtom, id ? 'draft' : 'live');
    set(chosenDraftsAtom, (ids) => ({ ...ids, [get(appAtom)]: id }));
    set(succeedAtom, 'mode');
    editor.enterDraft(id, carried);
    return true;
  },
);

/**
 * Starts the editor in the chosen mode, as far as the user's permissions allow. From then on a change
 * of permissions can only lead to a draft or to Preview: nobody must find their next keystroke live unasked.
 */
export function useModes(initial: Mode = 'live') {
  const store = useStore();
  const client = useClient();
  const { data, isLoading: lacksPermissions } = usePermissions();
  const { data: drafts, isLoading: lacksDrafts } = useDrafts();
  const isLoading = lacksPermissions || lacksDrafts;
  const requiresReview = drafts?.requires_review;
  const isIdle = useAtomValue(pendingCountAtom) === 0;
  const hasStarted = useRef(false);
  useEnterOwnDraft();

  useLayoutEffect(() => {
    if (isLoading) return;
    const editor = store.get(editorAtom);
    const { draft } = editor.state;
    const isShared = draft !== undefined || requiresReview !== undefined;
    const may = (name: OperationName) => {
      const operation = client.describe(name);
      return operation?.kind === 'content' && isPermitted(operation.access, data?.permissions);
    };
    const isOpen = {
      live: requiresReview
        ? isPermitted(['content.publish'], data?.permissions)
        : (Object.keys(calls) as OperationName[]).some(may),
      draft: isShared ? may('publishDraft') : may('saveEdits') && !client.savesWholeDocuments,
      preview: true,
    };
    const offered = MODES.filter((mode) => isOpen[mode]);
    const isWider = offered.length > store.get(offeredModesAtom).length;
    store.set(offeredModesAtom, offered);
    store.set(hasSharedDraftsAtom, isShared);

    const mode = store.get(shownModeAtom);
    const tell = (message: string) => store.set(toastAtom, { tone: 'info', message });
    // Until the permissions could be read, Preview was only a stand-in, unless it has been used.
    if (!hasStarted.current && (isIdle || mode !== 'preview')) {
      const wanted =
        store.get(chosenModeAtom) ?? (requiresReview && initial === 'live' ? 'draft' : initial);
      const start =
        [wanted, ...offered].find((each) => isOpen[each] && !(draft && each === 'live')) ??
        'preview';
      store.set(setModeAtom, start);
    } else if (mode === 'live' && requiresReview && !isOpen.live && isOpen.draft) {
      // What Live will no longer take goes along into the draft.
      if (!store.set(setModeAtom, 'draft')) store.set(wantsOwnDraftAtom, true);
      tell('This app requires review, so your changes now go into a draft.');
    } else if (!offered.includes(mode)) {
      // This waits for as long as there is a draft, or work that is not saved.
      if (editor.setMode('preview')) tell('You may no longer save changes, so you are in Preview.');
    } else if (isWider && mode === 'preview') {
      store.set(chosenModeAtom, 'preview');
      tell('You are still in Preview. To save changes, switch to another mode.');
    }
    hasStarted.current ||= data !== undefined;
  }, [store, client, data, requiresReview, isLoading, isIdle, initial]);
}

function useEnterOwnDraft() {
  const store = useStore();
  const client = useClient();
  const isWanted = useAtomValue(wantsOwnDraftAtom);
  useEffect(() => {
    if (!isWanted || !store.get(wantsOwnDraftAtom)) return;
    store.set(wantsOwnDraftAtom, false);
    loadChunk(() => import('./own-draft.ts'))
      .then(({ findOwnDraft }) => findOwnDraft(store, client))
      .then(
        (id) =>
          id !== undefined && store.set(enterDraftAtom, id, store.get(editorAtom).state.pending),
      )
      .catch((cause) => store.set(reportErrorAtom, 'Your draft could not be opened.', cause));
  }, [store, client, isWanted]);
}
