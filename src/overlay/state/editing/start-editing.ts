import { atom } from 'jotai';
import type { Client } from '../../../api/index.ts';
import type { Asset, Edit } from '../../../model/index.ts';
import {
  assetChangedBy,
  assetsNeededBy,
  fieldSetBy,
  isFieldEdit,
  pathOf,
  percentDecode,
} from '../../../model/index.ts';
import type { EditorState } from '../../engine/editor.ts';
import { Editor } from '../../engine/editor.ts';
import { OVERLAY_TAG } from '../../host/overlay-element.ts';
import { takesText } from '../../host/typing.ts';
import type { Store } from '../atoms.ts';
import { hostAtom, pathAtom } from '../host.ts';
import { docksAtom } from '../panels.ts';
import { selectionAtom } from '../selection.ts';
import { toastAtom } from '../toasts.ts';
import { unsavedPanelsAtom } from '../unsaved.ts';
import {
  editorAtom,
  editorStateAtom,
  fieldSavesAtom,
  isWorkAtRiskAtom,
  modeAtom,
  pageAtom,
  restingStateAtom,
} from './atoms.ts';
import { chosenDraftAtom } from './modes.ts';

/** A gap between keys that counts as a pause. */
const REST_MS = 300;

const setBothAtom = atom(null, (_get, set, state: EditorState) => {
  set(editorStateAtom, state);
  set(restingStateAtom, state);
});

/** Makes the editor and ties it to the host and the window. Returns the clean-up. */
export function startEditing(store: Store, client: Client): () => Promise<void> {
  const { adapter, emit, options, root } = store.get(hostAtom);
  const listening = new AbortController();
  const { signal } = listening;
  let isHostBehind = false;

  const { onChange, rest } = shareState(store);
  const editor = new Editor(client, {
    onChange,
    onNotice: (message) => store.set(toastAtom, { tone: 'info', message }),
    onSaved(steps) {
      const edits = steps.flatMap((step) => step.edits);
      emit('save', { assetIds: assetsNeededBy(edits) });
      isHostBehind ||= !editor.state.draft;
      if (edits.some(isFieldEdit)) followFields(edits);
      reloadWhenIdle();
    },
  });
  store.set(editorAtom, editor);
  editor.enterDraft(store.get(chosenDraftAtom));

  function followFields(edits: Edit[]) {
    store.set(fieldSavesAtom, (count) => count + 1);
    const orphan = edits.find((edit) => takesAwayPath(edit, store.get(pathAtom)));
    const page = orphan && editor.state.assets.get(assetChangedBy(orphan));
    if (page) adapter.navigate(pathOf(page));
    // A title or a status also shows in the scopes that the host has loaded for itself.
    else options.host?.refresh();
  }

  const hasUnsavedForm = () => store.get(unsavedPanelsAtom).length > 0;

  /** A host that cannot preview is reloaded instead, but never from under the editor's hands. */
  function reloadWhenIdle() {
    if (options.host) return;
    setTimeout(() => {
      const isBusy =
        hasUnsavedForm() ||
        editor.state.isSending ||
        takesText(root.activeElement) ||
        root.querySelector('dialog[open]');
      if (isHostBehind && !isBusy && !signal.aborted) adapter.refresh();
    });
  }

  function flush() {
    rest();
    editor.flush();
  }

  const subscriptions = [
    store.sub(pageAtom, () => adapter.preview(store.get(pageAtom) ?? null)),
    store.sub(modeAtom, () => client.refuseContent(store.get(modeAtom) === 'preview')),
    store.sub(editorStateAtom, () => client.prepareToLeave(editor.state.pending)),
    store.sub(selectionAtom, flush),
    store.sub(docksAtom, flush),
    store.sub(pathAtom, flush),
    store.sub(unsavedPanelsAtom, reloadWhenIdle),
    client.onWrite((name, { kind }) => {
      if (kind !== 'content' || name === 'saveEdits' || name === 'uploadMedia') return;
      if (options.host) return void adapter.refresh();
      isHostBehind = true;
      reloadWhenIdle();
    }),
  ];

  root.addEventListener(
    'focusout',
    ({ target }) => {
      if (takesText(target)) flush();
      reloadWhenIdle();
    },
    { signal },
  );
  // Before a field gives up its own text, or it would show an older one for a moment and lose its caret.
  root.addEventListener('focusout', rest, { signal, capture: true });
  root.addEventListener('focusin', rest, { signal });
  addEventListener('online', flush, { signal });
  addEventListener('pagehide', () => editor.flushOnLeave(), { signal });
  addEventListener(
    'beforeunload',
    (event) => {
      const isUnfinished = editor.state.isSending && !client.savesOnLeaving(editor.state.pending);
      // The browser's question gives this save the time to arrive.
      if (isUnfinished) flush();
      if (isUnfinished || store.get(isWorkAtRiskAtom) || hasUnsavedForm()) event.preventDefault();
      // A reload now would cancel the navigation that is under way.
      else isHostBehind = false;
    },
    { signal },
  );

  return async () => {
    listening.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
    // The preview stays up until the host has the stored page, so that old words never flash by.
    try {
      await editor.stop();
      if (isHostBehind) await adapter.refresh();
    } finally {
      if (!document.querySelector(OVERLAY_TAG)) adapter.preview(null);
    }
  };
}

/** Passes the editor's state to the interface. `rest` brings the resting state up to date at once. */
function shareState(store: Store) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rest = () => store.set(restingStateAtom, store.get(editorStateAtom));

  function onChange(state: EditorState, isMidBurst: boolean) {
    clearTimeout(timer);
    if (!isMidBurst) return store.set(setBothAtom, state);
    timer = setTimeout(rest, REST_MS);
    store.set(editorStateAtom, state);
  }

  return { onChange, rest };
}

/** Whether an edit deletes the slug at `path`. One that is only renamed leaves a redirect. */
function takesAwayPath(edit: Edit, path: string): boolean {
  if (edit.op !== 'set' || fieldSetBy(edit) !== 'slugs') return false;
  const [from, to] = [edit.from as Asset['slugs'], edit.to as Asset['slugs']];
  const name = percentDecode(path.replaceAll('/', '')).normalize().toLowerCase();
  return from.some(({ id, slug }) => slug === name && !to.some((kept) => kept.id === id));
}
