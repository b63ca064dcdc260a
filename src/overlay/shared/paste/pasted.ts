// What a paste into a text and a paste on the page have in common.
import { plainTextOf } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { editorAtom } from '../../state/editing/atoms.ts';
import { toastAtom } from '../../state/toasts.ts';
import type { Notes } from './notes.ts';
import type { Reading } from './read-html.ts';
import { picturesInRtf } from './rtf-pictures.ts';
import { settleMaths } from './settle-maths.ts';
import { type FileAt, fileNameIn, settlePictures } from './settle-pictures.ts';
import { uploadPictures } from './upload-pictures.ts';

/** A clipboard can be read only during its event, so this is taken from it at once. */
export interface Pasted {
  text: string;
  html?: string;
  rtf?: string;
  files?: File[];
}

export function filesOf({ rtf = '', files = [] }: Pasted, reading: Reading): FileAt {
  const local = reading.addresses.filter((address) => /^file:/i.test(address));
  const inRtf = local.length > 0 ? picturesInRtf(rtf) : [];
  const doc = { type: 'doc', content: reading.blocks };
  // With words, a file on the clipboard is Word's picture of the whole selection.
  const isOnePicture =
    reading.addresses.length === 1 && plainTextOf({ format: 'proseMirror', doc }).trim() === '';
  return (address) =>
    // Only the order ties the two together, so with any doubt a picture is left out and not mixed up.
    (inRtf.length === local.length ? inRtf[local.indexOf(address)] : undefined) ??
    files.find(
      ({ name }) => isOnePicture || (name !== 'image.png' && name === fileNameIn(address)),
    );
}

export async function settlePaste(store: Store, pasted: Pasted, reading: Reading) {
  const editor = store.get(editorAtom);
  await settleMaths(reading);
  await settlePictures(reading, filesOf(pasted, reading), (files) =>
    uploadPictures(store, files, { onItem: (item) => editor.receive({ assets: [item] }) }),
  );
}

/** Says what a paste has lost, and answers whether it lost anything. */
export function tellLosses(store: Store, notes: Notes): boolean {
  const losses = notes.list().flatMap(({ isLoss, message }) => (isLoss ? message : []));
  if (losses.length === 0) return false;
  store.set(toastAtom, { tone: 'info', title: 'Not all was pasted', message: losses.join(' ') });
  return true;
}

export function refusePaste(store: Store, message: string) {
  store.set(toastAtom, { tone: 'danger', title: 'Nothing was pasted', message, attempt: 'edit' });
}
