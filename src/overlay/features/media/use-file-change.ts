import { useStore } from 'jotai';
import { type Asset, isEqual, readPath, setValue } from '../../../model/index.ts';
import { sendFiles } from '../../shared/media/send-files.ts';
import { editorAtom, editorStateAtom, modeAtom } from '../../state/editing/atoms.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { toastAtom } from '../../state/toasts.ts';

/** Gives a function that uploads an item's new file or, with a language, its captions. Undo takes either back. */
export function useFileChange({ id, title }: Asset) {
  const store = useStore();
  const client = useClient();

  return (chosen: File, language?: string) =>
    sendFiles(store, [chosen], async (file, how) => {
      const editor = store.get(editorAtom);
      // An unsent edit of the same captions would otherwise come after the upload.
      await editor.flush();
      const before = store.get(editorStateAtom).confirmed.assets;
      const { asset } = await (language
        ? client.call('uploadCaptions', { id, language, file }, how)
        : client.call('replaceMedia', { id, file }, how));

      const path = ['media', ...(language ? ['captions', language] : ['file'])];
      const stored = readPath(asset.extended_data, path);
      const edit = setValue(before, { asset: id }, ['extended_data', ...path], stored);
      const what = language ? 'captions' : 'file';
      editor.receive({ assets: [asset] });
      // What a browser's draft or Preview undoes never reaches the server.
      if (!isEqual(edit.from, edit.to) && store.get(modeAtom) === 'live')
        editor.recordStored(`Change the ${what} of ${title}`, [edit]);
      store.set(toastAtom, { tone: 'success', message: `"${title}" has its new ${what}.` });
    });
}
