import { useStore } from 'jotai';
import type { Asset } from '../../../model/index.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { hostAtom } from '../../state/host.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { toastAtom } from '../../state/toasts.ts';
import { lockReason } from '../PermissionLock.tsx';
import { sendFiles } from './send-files.ts';

/** `onItem` hears of each file that arrives, in order, though its caller may have left the screen. */
export type StartUploads = (files: File[], onItem?: (item: Asset) => void) => void;

/** Makes items of files, or says why this user cannot. */
export function useUploads(): { upload: StartUploads; permitted: boolean } {
  const store = useStore();
  const client = useClient();
  const { enabled, permitted, needs } = useOperation('uploadMedia');

  const upload: StartUploads = (files, onItem) => {
    if (!permitted) {
      const message = enabled ? `${lockReason(needs)}.` : 'This app has switched uploads off.';
      return store.set(toastAtom, { tone: 'danger', title: 'Nothing was uploaded', message });
    }
    const { app } = store.get(hostAtom).options;
    sendFiles(store, files, async (file, how) => {
      const { asset } = await client.call('uploadMedia', { app, file }, how);
      // A host's own `run` cannot be stopped.
      how.signal?.throwIfAborted();
      store.get(editorAtom).receive({ assets: [asset] });
      onItem?.(asset);
    });
  };
  return { upload, permitted };
}
