// An import outlives its panel, and its report outlives the interface, which starts anew in a draft.
import { atom } from 'jotai';
import { working } from '../../activity.ts';
import { uploadPictures } from '../../shared/paste/upload-pictures.ts';
import { type Store, tabAtom } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { enterDraftAtom, hasSharedDraftsAtom } from '../../state/editing/modes.ts';
import { hostAtom } from '../../state/host.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { unsavedPanelsAtom } from '../../state/unsaved.ts';
import { UPLOADS_KEY } from '../../state/uploads.ts';
import { importFiles, type Report } from './import-files.ts';
import type { Destination } from './make-page.ts';

export const reportAtom = tabAtom<Report | null>('import-report', null);

export const progressAtom = atom<{ words: string; isStopping?: boolean } | undefined>(undefined);

export async function runImport(
  store: Store,
  files: File[],
  to: Pick<Destination, 'app' | 'subtypeId' | 'mediaGroupIds'>,
) {
  const { client, state } = store.get(editorAtom);
  const { root } = store.get(hostAtom);
  // Leaving asks first, as it does during any upload.
  store.set(unsavedPanelsAtom, (keys) => [...keys, UPLOADS_KEY]);
  store.set(progressAtom, { words: 'Starting' });

  const report = await working(
    importFiles(files, {
      ...to,
      client,
      catalogue: store.get(catalogueAtom),
      draft: state.draft,
      needsDraft: store.get(hasSharedDraftsAtom),
      upload: (pictures, how) => uploadPictures(store, pictures, how),
      onTurn({ name }, index, count, soFar) {
        if (store.get(progressAtom)?.isStopping || !root.isConnected) return false;
        store.set(reportAtom, soFar);
        store.set(progressAtom, { words: `Importing ${name} (${index + 1} of ${count})` });
        return true;
      },
    }),
  );

  store.set(reportAtom, report);
  store.set(progressAtom, undefined);
  store.set(unsavedPanelsAtom, (keys) => keys.filter((_, at) => at !== keys.indexOf(UPLOADS_KEY)));
  if (!root.isConnected) return;
  store.set(openPanelAtom, 'import');
  const first = report.outcomes.find(({ page }) => page)?.page;
  if (first) await working(openImported(store, report.draft, first.path));
}

/** Goes to a page, by way of its draft. */
export async function openImported(store: Store, draft: string | undefined, path: string) {
  const isThere = !draft || store.get(editorAtom).state.draft === draft;
  if (isThere || (await store.set(enterDraftAtom, draft)))
    store.get(hostAtom).adapter.navigate(path);
}
