import { readNodes } from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import { loadChunk } from '../../load-chunk.ts';
import { type Pasted, refusePaste } from '../../shared/paste/pasted.ts';
import type { Store } from '../../state/atoms.ts';
import { appGroupsAtom } from '../../state/editing/hidden.ts';
import { pasteNodesAtom } from '../../state/editing/paste-nodes.ts';
import { placeFor } from '../../state/editing/place-for.ts';
import { treeIfSection } from './section-json.ts';

/** Prose may start with a bracket too, but not with one and a quoted key. */
const LOOKS_LIKE_JSON = /^\s*(```\w*\s*)?(\[\s*)?\{\s*["“]/;

/** Pastes components or prose, by the selection or else in the innermost level. */
export async function paste(store: Store, pasted: Pasted) {
  const parsed = parseJson(pasted.text);
  const appGroups = store.get(appGroupsAtom);
  const read = 'error' in parsed ? parsed : readNodes(treeIfSection(parsed.value, appGroups));
  if ('error' in read) {
    if (LOOKS_LIKE_JSON.test(pasted.text))
      return refusePaste(store, `The clipboard holds no component. ${read.error}`);
    return (await loadChunk(() => import('./paste-prose.ts'))).pasteProse(store, pasted);
  }

  const place = placeFor(store, read.nodes);
  if (!place) return refusePaste(store, 'There is no page here.');
  return store.set(pasteNodesAtom, place, read.nodes, { verb: 'Paste', select: true });
}
