import type { Client } from '../../../api/index.ts';
import type { Step } from '../../../model/index.ts';
import type { JournalRecord } from '../../engine/journal-record.ts';
import { findStoredSteps, readRecordsOf } from '../../engine/look-ups.ts';
import type { Store } from '../atoms.ts';
import { toastAtom } from '../toasts.ts';
import { editorAtom, modeAtom } from './atoms.ts';
import { changeModeAtom, enterDraftAtom, hasSharedDraftsAtom, offeredModesAtom } from './modes.ts';
import { type OfferedWork, offeredWorkAtom } from './offered-work.ts';
import { createDraft } from './own-draft.ts';

interface Recovery {
  store: Store;
  client: Client;
  /** Makes records this tab's, so that the next `sync` deletes any that is not in its queue. */
  take(records: JournalRecord[]): void;
  sync(): void;
  signal: AbortSignal;
}

/**
 * Brings back what closed tabs left. The browser's own draft simply returns where there are no shared
 * ones, since it still waits for Publish. Other work is offered first, since restoring it shows it to others.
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

  function offer(
    offered: JournalRecord[],
    into: OfferedWork['into'],
    bringBack: (steps: Step[]) => unknown,
  ) {
    const time = offered.at(-1)?.time;
    if (time === undefined || signal.aborted) return;
    const steps = offered.map(({ step }) => step);
    store.set(offeredWorkAtom, {
      steps,
      time,
      into,
      restore: () => bringBack(steps),
      discard: () => forget(offered),
    });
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

  const held = unsaved.filter(({ mode }) => mode === 'draft');
  const mayDraft = held.length > 0 && store.get(offeredModesAtom).includes('draft');
  if (mayDraft && store.get(hasSharedDraftsAtom)) {
    return offer(held, 'a new draft', async (steps) => {
      const id = await createDraft(store, client, 'Draft from this browser');
      return id !== undefined && store.set(enterDraftAtom, id, steps);
    });
  }
  if (mayDraft) {
    if (store.get(modeAtom) !== 'draft' && (await store.set(changeModeAtom, 'draft'))) {
      store.set(toastAtom, { tone: 'info', message: 'Your unpublished draft is back.' });
    }
    await restore(held);
  }

  // Work is restored only where it was meant for, and so one place at a time.
  const sent = unsaved.filter(({ mode }) => mode === 'live');
  const { draft } = sent.find((record) => record.draft === editor.state.draft) ?? sent[0] ?? {};
  const together = sent.filter((record) => record.draft === draft);
  offer(together, draft ? 'its draft' : 'live', (steps) =>
    draft === editor.state.draft ? restore(together) : store.set(enterDraftAtom, draft, steps),
  );
}
