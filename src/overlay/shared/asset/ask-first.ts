// Every view that can take something from pupils saves through here, so that none forgets to ask.

import { useStore } from 'jotai';
import { rebase } from '../../../model/edits/rebase.ts';
import { type Asset, applyToRecords, type Edit, unlessRefused } from '../../../model/index.ts';
import { pathOfId } from '../../../model/pages/route-paths.ts';
import { confirmAtom } from '../../state/confirm.ts';
import {
  draftIdAtom,
  editorStateAtom,
  saveAtom,
  shownModeAtom,
} from '../../state/editing/atoms.ts';
import { appGroupsAtom } from '../../state/editing/hidden.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { describeUses } from '../search/describe-uses.ts';
import { type Change, questionBefore, takesAway } from './losses.ts';

/** Gives a function that asks about a change if it needs asking, and resolves to whether to go on. */
export function useAskFirst() {
  const store = useStore();
  const client = useClient();

  /** Without an answer, the template counts as in use. */
  const countUses = ({ id, product_id: app }: Asset) =>
    client.call('readPageSources', { path: pathOfId(id), app }).then(
      ({ reach }) => reach[id],
      () => undefined,
    );

  return async (given: Pick<Change, 'before' | 'after' | 'isRevert'>): Promise<boolean> => {
    const mode = given.isRevert && !store.get(draftIdAtom) ? 'live' : store.get(shownModeAtom);
    const change = { ...given, mode, now: new Date(), appGroups: store.get(appGroupsAtom) };
    let question = questionBefore(change);
    if (question && given.before.is_a_cloneable_template)
      question = questionBefore({ ...change, uses: await countUses(given.before) });
    if (takesAway(change) && !given.before.is_a_cloneable_template) {
      const { words, reachesOthers } = await describeUses(client, given.before);
      question ??= questionBefore({ ...change, reachesOthers });
      if (question) question.message = `${question.message}\n\n${words}`.trim();
    }
    return !question || store.set(confirmAtom, question);
  };
}

/** Gives a function that asks about edits of an asset. It judges their outcome, not their kind. */
export function useAskAboutEdits() {
  const store = useStore();
  const askFirst = useAskFirst();
  return async ({ id }: Asset, edits: Edit[]): Promise<boolean> => {
    const records = store.get(editorStateAtom);
    const before = records.assets.get(id);
    // A form may be behind a colleague's change, and the question is about what it would leave.
    const after = unlessRefused(() =>
      applyToRecords(records, rebase(records, edits, 'mine') ?? edits),
    )?.assets.get(id);
    return !before || !after || askFirst({ before, after });
  };
}

/** `saveAtom` with the question before it, for a menu or a button. A no resolves to false. */
export function useAskAndSave() {
  const store = useStore();
  const ask = useAskAboutEdits();
  return async (asset: Asset, label: string, edits: Edit[]) =>
    (await ask(asset, edits)) && store.set(saveAtom, label, edits);
}

/** The same for a `RecordForm`. A no rejects without a message, which leaves the form as it is. */
export function useAskAndSaveForm() {
  const store = useStore();
  const ask = useAskAboutEdits();
  return async (asset: Asset, label: string, edits: Edit[], success: string) => {
    if (!(await ask(asset, edits))) throw new Error('');
    await store.set(saveAtom, label, edits, success);
  };
}
