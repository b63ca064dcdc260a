import { ApiError } from '../../../api/index.ts';
import type { CallOptions } from '../../../api/transport.ts';
import { newId } from '../../../model/index.ts';
import { MAX_MEGABYTES, tooLarge } from '../../../model/media/media-rules.ts';
import { working } from '../../activity.ts';
import type { Store } from '../../state/atoms.ts';
import { type Upload, uploadsAtom } from '../../state/uploads.ts';
import { fetchWithProgress } from './fetch-with-progress.ts';

/** Makes the call for one file with these options, and acts on its reply. */
type Send = (file: File, how: CallOptions) => Promise<void>;

/** These are about the file itself. */
const FINAL_STATUSES = [413, 415, 422];

/** Lists the files as uploads and sends them in turn, so that they arrive in their order. Never rejects. */
export function sendFiles(store: Store, files: File[], send: Send): Promise<void> {
  const turns = files.map((file) => enlist(store, file, send));
  return working(turns.reduce((last, turn) => last.then(turn), Promise.resolve()));
}

/** Answers the function that sends the file, which never rejects. */
function enlist(store: Store, file: File, send: Send): () => Promise<void> {
  const id = newId();
  const stopping = new AbortController();
  const { signal } = stopping;
  const remove = () => store.set(uploadsAtom, (all) => all.filter((each) => each.id !== id));
  const show = (changes: Partial<Upload>) =>
    store.set(uploadsAtom, (all) =>
      all.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    );

  async function attempt() {
    if (signal.aborted) return;
    show({ sent: undefined, error: undefined, retry: undefined });
    try {
      await refuseUnsendable(file);
      await send(file, { signal, fetch: fetchWithProgress((sent) => show({ sent })) });
      remove();
    } catch (cause) {
      const isFinal = cause instanceof ApiError && FINAL_STATUSES.includes(cause.status);
      const retry = isFinal ? undefined : () => void working(attempt());
      show({ error: (cause as Error).message || 'The upload failed.', retry });
    }
  }

  function cancel() {
    stopping.abort();
    remove();
  }
  store.set(uploadsAtom, (all) => [...all, { id, name: file.name, cancel }]);
  return attempt;
}

/** A browser reads no reply until it has sent the whole file, and reports a folder as a lost connection. */
async function refuseUnsendable(file: File) {
  if (file.size > MAX_MEGABYTES.video * 2 ** 20)
    throw new ApiError(
      413,
      tooLarge(file.name, file.type.startsWith('image') ? 'picture' : 'video'),
    );
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new ApiError(422, `"${file.name}" cannot be read. If it is a folder, choose its files.`);
  }
}
