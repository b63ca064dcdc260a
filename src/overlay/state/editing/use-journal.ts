import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { Client } from '../../../api/index.ts';
import { newId } from '../../../model/index.ts';
import { Journal } from '../../engine/journal.ts';
import type { JournalRecord } from '../../engine/journal-record.ts';
import { joinOpenTabs } from '../../engine/open-tabs.ts';
import { loadChunk } from '../../load-chunk.ts';
import type { Store } from '../atoms.ts';
import { useClient } from '../reads/DataProvider.tsx';
import { useRead } from '../reads/use-read.ts';
import { reportErrorAtom, succeedAtom, toastAtom } from '../toasts.ts';
import { editorAtom, editorStateAtom, isJournaledAtom, modeAtom, planAtom } from './atoms.ts';
import { offeredModesAtom } from './modes.ts';
import { offeredWorkAtom } from './offered-work.ts';

const isPreviewAtom = atom((get) => get(modeAtom) === 'preview');

/** Journals unconfirmed steps once the user and the app are known, and finds what closed tabs left. */
export function useJournal() {
  const store = useStore();
  const client = useClient();
  const user = useRead('readUser', {}).data?.user.id;
  const isPreview = useAtomValue(isPreviewAtom);
  const planned = useAtomValue(planAtom)?.app;
  // There is no plan between two pages, but the journal must carry on.
  const [app, setApp] = useState(planned);
  if (planned && planned !== app) setApp(planned);

  useEffect(
    () => (user && app ? keepJournal(store, client, user, app, isPreview) : undefined),
    [store, client, user, app, isPreview],
  );
}

/** In Preview it writes and restores nothing, and only tells of a draft that is out of reach. */
function keepJournal(
  store: Store,
  client: Client,
  user: string,
  app: string,
  isPreview: boolean,
): () => void {
  const editor = store.get(editorAtom);
  const tab = newId();
  const tabs = joinOpenTabs(tab);
  const keeping = new AbortController();
  let hasWarned = false;
  let journal: Journal | undefined;

  function sync() {
    const { pending, mode, draft } = editor.state;
    try {
      journal ??= new Journal(localStorage, { user, app, tab });
      if (isPreview || mode === 'preview') return;
      journal.sync(pending, mode, draft);
      if (hasWarned) store.set(succeedAtom, 'journal');
      hasWarned = false;
      store.set(isJournaledAtom, true);
    } catch (cause) {
      store.set(isJournaledAtom, false);
      if (hasWarned || isPreview || pending.length === 0) return;
      hasWarned = true;
      const message =
        "The browser's storage is full or blocked. Save or publish before you close this tab.";
      store.set(reportErrorAtom, message, cause, 'journal');
    }
  }

  async function findAbandoned(found: Journal) {
    const others = await found.listOthers(tabs.list);
    // Steps that this tab has carried into a draft were its journal's before.
    const isOthers = ({ step }: JournalRecord) =>
      !editor.state.pending.some(({ id }) => id === step.id);
    const [abandoned, inUse] = [others.abandoned.filter(isOthers), others.inUse.filter(isOthers)];
    const mayDraft = store.get(offeredModesAtom).includes('draft');
    if (!mayDraft && abandoned.some(({ mode }) => mode === 'draft')) {
      const message =
        'Your draft is kept in this browser. It comes back when you may edit pages again.';
      store.set(toastAtom, { tone: 'info', message });
    }
    if (isPreview) return;
    if (inUse.some(({ mode }) => mode === 'draft')) {
      const message = 'You have a draft in another tab. This one does not show it.';
      store.set(toastAtom, { tone: 'info', message });
    }
    if (abandoned.length === 0) return;
    const { recover } = await loadChunk(() => import('./recover.ts'));
    const take = (taken: JournalRecord[]) => found.take(taken);
    await recover(abandoned, { store, client, take, sync, signal: keeping.signal });
  }

  sync();
  const unsubscribe = store.sub(editorStateAtom, sync);
  if (journal) {
    findAbandoned(journal).catch((cause) => {
      const message = 'Unsaved changes from before could not be read. They are kept.';
      store.set(reportErrorAtom, message, cause);
    });
  }

  return () => {
    keeping.abort();
    store.set(offeredWorkAtom, undefined);
    store.set(isJournaledAtom, false);
    unsubscribe();
    tabs.leave();
  };
}
