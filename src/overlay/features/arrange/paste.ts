import {
  ACTIVE_STATUS,
  isObject,
  type Json,
  type NodeSketch,
  readNodes,
  readPath,
  writePath,
} from '../../../model/index.ts';
import { parseJson } from '../../../model/json/parse-json.ts';
import { loadChunk } from '../../load-chunk.ts';
import { type Pasted, refusePaste } from '../../shared/paste/pasted.ts';
import type { Store } from '../../state/atoms.ts';
import { NOTE_PATH } from '../../state/editing/carrying.ts';
import { pasteNodesAtom } from '../../state/editing/paste-nodes.ts';
import { placeFor } from '../../state/editing/place-for.ts';

/** Prose may start with a bracket too, but not with one and a quoted key. */
const LOOKS_LIKE_JSON = /^\s*(```\w*\s*)?(\[\s*)?\{\s*["“]/;

/** Pastes components or prose, by the selection or else in the innermost level. */
export async function paste(store: Store, pasted: Pasted) {
  const parsed = parseJson(pasted.text);
  const read = 'error' in parsed ? parsed : readNodes(treeIfSection(parsed.value));
  if ('error' in read) {
    if (LOOKS_LIKE_JSON.test(pasted.text))
      return refusePaste(store, `The clipboard holds no component. ${read.error}`);
    return (await loadChunk(() => import('./paste-prose.ts'))).pasteProse(store, pasted);
  }

  const place = placeFor(store, read.nodes);
  if (!place) return refusePaste(store, 'There is no page here.');
  return store.set(pasteNodesAtom, place, read.nodes, { verb: 'Paste', select: true });
}

/** A section's Download JSON is pasted as a copy of that section is: it keeps its title, status and dates. */
function treeIfSection(value: Json): Json {
  if (!isObject(value) || !isObject(value.tree) || readPath(value, ['settings', 'component']))
    return value;
  const { id = '', title = 'Section', status_id = ACTIVE_STATUS, public_info, tree } = value;
  const hidden = status_id === ACTIVE_STATUS ? {} : { section: title };
  const traits = { title, status_id, ...(isObject(public_info) && { public_info }) };
  return writePath(tree as NodeSketch, NOTE_PATH, {
    section: id,
    owner: '',
    hidden,
    traits,
  } as Json) as Json;
}
