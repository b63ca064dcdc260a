import type { Asset } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { sendFiles } from '../media/send-files.ts';

interface UploadOptions {
  /** By default, the tab's own. */
  draft?: string;
  onItem?(item: Asset): void;
}

/** Sends files through the list of uploads. A failure is answered, since a later try would have no place. */
export async function uploadPictures(
  store: Store,
  files: File[],
  { draft, onItem }: UploadOptions,
) {
  const { client } = store.get(editorAtom);
  const { app } = store.get(hostAtom).options;
  const outcomes = new Map<File, string | Error>();
  await sendFiles(store, files, async (file, how) => {
    try {
      const options = { ...how, ...(draft && { draft }) };
      const { asset } = await client.call('uploadMedia', { app, file }, options);
      onItem?.(asset);
      outcomes.set(file, asset.id);
    } catch (cause) {
      if (!how.signal?.aborted) outcomes.set(file, cause as Error);
    }
  });
  return outcomes;
}
