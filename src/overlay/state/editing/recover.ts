import type { Client } from '../../../api/index.ts';
import type { JournalRecord } from '../../engine/journal-record.ts';
import { findStoredSteps, readRecordsOf } from '../../engine/look-ups.ts';
import type { Store } from '../atoms.ts';
import { toastAtom } from '../toasts.ts';
import { editorAtom, modeAtom } from './atoms.ts';
import { changeModeAtom, offeredModesAtom } from './modes.ts';
import { offeredWorkAtom } from './offered-work.ts';

interface Recovery {
  store: Store;
  client: Client;
  /** Makes records this tab's, so that the next `sync` deletes any that is not in its queue. */
  take(records: JournalRecord[]): void;
  sync(): void;
  signal: AbortSignal;
}

/**
 * Brings back what closed tabs left. A draft simply returns, since it still waits for Publish. Live
 * work is offered first, since restoring it shows it to pupils.
 */
export async function recover(records: JournalRecord[], recovery: Recovery) {
  const { store, client, take, sync, signal } = recovery;
  const editor = store.get(editorAtom);
  const forget = (gone: JournalRecord[]) => {
    take(gone);
    sync();
  };

  async function restore(kept: JournalRecord[]) {
    const steps = kept.map(({ step }) => step);
    // The steps may belong to other pages.
    editor.receive(await readRecordsOf(client, steps).catch(() => ({})));
    const isHeldRight = kept[0]?.mode === 'live' || store.get(modeAtom) === 'draft';
    if (signal.aborted || !isHeldRight) return;
    take(kept);
    await editor.restore(steps);
  }

  // A closing tab sends what it has and never hears the answer, so most of this is usually stored.
  // Recovery does without the answer if need be: sending a stored step again is harmless.
  const stored = await findStoredSteps(
    client,
    records.map(({ step }) => step),
  ).catch((): string[] => []);
  if (signal.aborted) return;
  forget(records.filter(({ step }) => stored.includes(step.id)));
  const unsaved = records.filter(({ step }) => !stored.includes(step.id));

  const draft = unsaved.filter(({ mode }) => mode === 'draft');
  if (draft.length > 0 && store.get(offeredModesAtom).includes('draft')) {
    if (store.get(modeAtom) !== 'draft' && (await store.set(changeModeAtom, 'draft'))) {
      store.set(toastAtom, { tone: 'info', message: 'Your unpublished draft is back.' });
    }
    await restore(draft);
  }

  const live = unsaved.filter(({ mode }) => mode === 'live');
  const time = live.at(-1)?.time;
  if (time === undefined || signal.aborted) return;
  store.set(offeredWorkAtom, {
    steps: live.map(({ step }) => step),
    time,
    restore: () => restore(live),
    discard: () => forget(live),
  });
}
