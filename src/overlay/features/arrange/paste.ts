import { readNodes } from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import type { Store } from '../../state/atoms.ts';
import { pasteNodesAtom } from '../../state/editing/paste-nodes.ts';
import { placeFor } from '../../state/editing/place-for.ts';
import { toastAtom } from '../../state/toasts.ts';

/** Pastes the text as nodes, by the selection or else in the innermost level. */
export function paste(store: Store, text: string) {
  const refuse = (message: string) =>
    store.set(toastAtom, { tone: 'danger', title: 'Nothing was pasted', message, attempt: 'edit' });
  const parsed = parseJson(text);
  const read = 'error' in parsed ? parsed : readNodes(parsed.value);
  if ('error' in read) return refuse(`The clipboard holds no component. ${read.error}`);

  const place = placeFor(store, read.nodes);
  if (!place) return refuse('There is no page here.');
  return store.set(pasteNodesAtom, place, read.nodes, { verb: 'Paste', select: true });
}
