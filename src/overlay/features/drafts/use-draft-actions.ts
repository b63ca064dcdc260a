import { useStore } from 'jotai';
import type { Input, OperationName, Output } from '../../../api/index.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { enterDraftAtom } from '../../state/editing/modes.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useReadAgain } from '../../state/reads/read-cache.ts';
import { reportErrorAtom } from '../../state/toasts.ts';

export type WholeDraft = Output<'readDraft'>;

/** Ways to call the drafts' operations. Each first saves what the tab has typed, which belongs to the draft. */
export function useDraftActions() {
  const store = useStore();
  const client = useClient();
  const readAgain = useReadAgain();

  async function call<Name extends OperationName>(name: Name, input: Input<Name>) {
    if (!(await store.get(editorAtom).flush()) && store.get(editorAtom).state.mode === 'live')
      throw new Error('Your latest changes have to be saved first.');
    return client.call(name, input);
  }

  /** Reads everything again either way, since a refusal mostly means that the draft has changed. */
  const run = <Name extends OperationName>(name: Name, input: Input<Name>) =>
    call(name, input).finally(readAgain);

  return {
    run,
    /** For a button, which has no place of its own for a refusal. */
    runOrReport: <Name extends OperationName>(name: Name, input: Input<Name>) =>
      run(name, input).catch((cause) => void store.set(reportErrorAtom, cause.message, cause)),
    /** For what ends a draft. The tab leaves it before it could hear of that as if from a colleague. */
    async end<Name extends 'publishDraft' | 'discardDraft'>(name: Name, input: Input<Name>) {
      try {
        await call(name, input);
        if (store.get(editorAtom).state.draft === input.id)
          await store.set(enterDraftAtom, undefined);
      } finally {
        await readAgain();
      }
    },
  };
}
