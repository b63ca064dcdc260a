import { useAtomValue, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import { useRead } from '../data/use-read.ts';
import { newId } from '../model/index.ts';
import type { Store } from '../state/atoms.ts';
import { reportErrorAtom } from '../state/toasts.ts';
import { editorAtom, editorStateAtom, planAtom } from './atoms.ts';
import { Journal } from './journal.ts';
import { joinOpenTabs } from './open-tabs.ts';

/** Journals unconfirmed steps once the user and the app are known, and sends what closed tabs left. */
export function useJournal() {
  const store = useStore();
  const user = useRead('readUser', {}).data?.user.id;
  const planned = useAtomValue(planAtom)?.app;
  // There is no plan between two pages, but the journal must carry on.
  const [app, setApp] = useState(planned);
  if (planned && planned !== app) setApp(planned);

  useEffect(() => (user && app ? keepJournal(store, user, app) : undefined), [store, user, app]);
}

function keepJournal(store: Store, user: string, app: string): () => void {
  const editor = store.get(editorAtom);
  const tab = newId();
  const tabs = joinOpenTabs(tab);
  let isKept = true;
  let hasWarned = false;
  let journal: Journal | undefined;

  function sync() {
    try {
      journal ??= new Journal(localStorage, { user, app, tab });
      journal.sync(editor.state.pending);
    } catch (cause) {
      if (hasWarned || editor.state.pending.length === 0) return;
      hasWarned = true;
      const message =
        "The browser's storage is full or blocked. Wait for Saved before you close this tab.";
      store.set(reportErrorAtom, message, cause);
    }
  }

  sync();
  const unsubscribe = store.sub(editorStateAtom, sync);
  journal?.takeAbandoned(tabs.list).then(
    (steps) => isKept && steps.length > 0 && editor.adopt(steps),
    (cause) =>
      store.set(
        reportErrorAtom,
        'Unsaved changes from before could not be read. They are kept.',
        cause,
      ),
  );

  return () => {
    isKept = false;
    unsubscribe();
    tabs.leave();
  };
}
