import { atom, useSetAtom } from 'jotai';
import { useLayoutEffect } from 'react';
import { confirmAtom } from './confirm.ts';
import { UPLOADS_KEY } from './uploads.ts';

/** The keys of the panels whose forms hold changes that have not been saved. */
export const unsavedPanelsAtom = atom<string[]>([]);

/** For a form with an explicit Save: while it has changes, whatever would take its panel away asks first. */
export function useUnsavedGuard(panelKey: string, hasChanges: boolean) {
  const setUnsaved = useSetAtom(unsavedPanelsAtom);
  useLayoutEffect(() => {
    if (!hasChanges) return;
    setUnsaved((keys) => [...keys, panelKey]);
    // A panel may have several guards, and each takes back only its own entry.
    return () => setUnsaved((keys) => keys.filter((_, index) => index !== keys.indexOf(panelKey)));
  }, [setUnsaved, panelKey, hasChanges]);
}

/**
 * Asks before one panel's changes are lost, or without a key every panel's. A form that is being
 * saved still counts, since the save may fail, so the question goes when the save has succeeded.
 */
export const confirmDiscardAtom = atom(null, (get, set, panelKey?: string) =>
  set(confirmAtom, {
    title: 'Discard your changes?',
    message:
      !panelKey && get(unsavedPanelsAtom).includes(UPLOADS_KEY)
        ? 'Files are still being uploaded.'
        : 'This form has changes that are not saved.',
    action: 'Discard',
    danger: true,
    isMoot: (get) => !get(unsavedPanelsAtom).some((key) => key === (panelKey ?? key)),
  }),
);
