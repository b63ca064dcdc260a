import { atom } from 'jotai';
import { type Assets, type Edit, EditRefused } from '../../../model/index.ts';
import type { Editor } from '../../engine/editor.ts';
import { type EditorState, EMPTY_STATE } from '../../engine/editor.ts';
import { serviceAtom } from '../atoms.ts';
import { succeedAtom, toastAtom, watchAttempt } from '../toasts.ts';

export const editorAtom = serviceAtom<Editor>('editor');

/** Changes with every keystroke. Read one of the narrower atoms below where it will do. */
export const editorStateAtom = atom<EditorState>(EMPTY_STATE);

export const assetsAtom = atom((get) => get(editorStateAtom).assets);
export const pageAtom = atom((get) => get(editorStateAtom).page);
export const pendingAtom = atom((get) => get(editorStateAtom).pending);

/**
 * The same state, except that it sits out a burst of typing until there is a pause. All that can be
 * behind is the value being typed, which its field owns. Draw from this, and build edits from the other.
 */
export const restingStateAtom = atom<EditorState>(EMPTY_STATE);

export const restingAssetsAtom = atom((get) => get(restingStateAtom).assets);
export const restingPageAtom = atom((get) => get(restingStateAtom).page);
/** How many saves have changed more than the content of pages. Lists and routes may differ after each. */
export const fieldSavesAtom = atom(0);

export const modeAtom = atom((get) => get(restingStateAtom).mode);
export const draftIdAtom = atom((get) => get(restingStateAtom).draft);
/** The mode as its user knows it. To the engine a shared draft is like Live, since each step is saved. */
export const shownModeAtom = atom((get) =>
  get(draftIdAtom) && get(modeAtom) === 'live' ? 'draft' : get(modeAtom),
);
export const pendingCountAtom = atom((get) => get(restingStateAtom).pending.length);
export const planAtom = atom((get) => get(restingStateAtom).plan);
export const customScopesAtom = atom((get) => get(restingPageAtom)?.customScopes);
/** What the route is about: its asset or, on a route without one, the template that draws it. */
export const routeAssetIdAtom = atom(
  (get) => get(planAtom)?.assetId ?? get(planAtom)?.levels.template,
);
export const failureAtom = atom((get) => get(restingStateAtom).failure);
export const conflictAtom = atom((get) => get(restingStateAtom).conflict);
export const revisionAtom = atom((get) => get(restingStateAtom).revision);

/** Steps are `held` in a draft or a preview. */
export const saveStatusAtom = atom((get) => {
  const { pending, isSending, failure, conflict } = get(restingStateAtom);
  if (failure || conflict) return 'failed';
  if (isSending) return 'saving';
  return pending.length > 0 ? 'held' : 'saved';
});

/** Whether the browser's storage has every unconfirmed step. */
export const isJournaledAtom = atom(false);

/** Whether leaving now could cost work, or leave it unsaved against the user's belief. */
export const isWorkAtRiskAtom = atom((get) => {
  if (get(modeAtom) === 'live') return get(saveStatusAtom) === 'failed';
  return get(modeAtom) === 'draft' && get(pendingCountAtom) > 0 && !get(isJournaledAtom);
});

/**
 * Commits the edits that `build` makes from the assets as they stand, and answers whether it could.
 * A refusal is shown as a toast. This is how every feature writes.
 */
export const commitAtom = atom(
  null,
  (get, set, label: string, build: (assets: Assets) => Edit[], options?: { typing?: boolean }) => {
    const editor = get(editorAtom);
    try {
      editor.commit(label, build(editor.state.assets), options);
      if (!options?.typing) set(succeedAtom, 'edit');
      return true;
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
      set(toastAtom, {
        tone: 'danger',
        title: 'Not changed',
        message: error.message,
        attempt: 'edit',
      });
      return false;
    }
  },
);

const HELD_NOTES = {
  draft: 'It is in your draft.',
  preview: 'It is shown, and Preview saves nothing.',
};

/**
 * `commitAtom` for a form or a menu, which hears what became of its step: see `Editor.save`.
 * `success` is shown once the step is stored. A step that is held says that instead.
 */
export const saveAtom = atom(
  null,
  async (get, set, label: string, edits: Edit[], success?: string) => {
    const mode = get(shownModeAtom);
    const isKept = await watchAttempt(set, label, get(editorAtom).save(label, edits));
    if (!isKept || !success) return isKept;
    set(
      toastAtom,
      mode === 'live'
        ? { tone: 'success', message: success }
        : { tone: 'info', title: label, message: HELD_NOTES[mode] },
    );
    return true;
  },
);
