import { nameOf } from '../../../model/index.ts';
import { loadChunk } from '../../load-chunk.ts';
import type { Pasted } from '../../shared/paste/pasted.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { removeItemAtom } from '../../state/editing/arrange.ts';
import { noteCopyAtom } from '../../state/editing/carrying.ts';
import { itemOf } from '../../state/editing/items.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { rememberSubtreeAtom } from '../../state/recent-subtrees.ts';
import { toastAtom } from '../../state/toasts.ts';

/**
 * Hands the selected node to `write` as plain JSON, which any page, tab or text editor can take.
 * A cut removes the node only once it is on the clipboard.
 */
export async function copySelection(
  store: Store,
  how: 'copy' | 'cut',
  write: (text: string) => unknown,
) {
  const subject = store.get(subjectAtom);
  if (!subject) return;
  const copy = store.set(noteCopyAtom, itemOf(subject), subject.node, how === 'cut');
  await write(JSON.stringify(copy, null, 2));

  const wasCut = how === 'cut' && store.set(removeItemAtom, itemOf(subject), 'Cut');
  const name = nameOf(store.get(catalogueAtom), subject.node);
  store.set(rememberSubtreeAtom, { title: name, nodes: [copy] });
  store.set(toastAtom, { tone: 'success', message: `${wasCut ? 'Cut' : 'Copied'} ${name}.` });
}

export async function pasteOnPage(store: Store, pasted: Pasted) {
  await (await loadChunk(() => import('./paste.ts'))).paste(store, pasted);
}
