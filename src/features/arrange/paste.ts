import { addNodesAtom, itemOf } from '../../editing/arrange.ts';
import { assetsAtom, pageAtom, subjectAtom } from '../../editing/atoms.ts';
import {
  type Assets,
  type Catalogue,
  findSlotFault,
  LEVELS,
  type NodeSketch,
  type Place,
  placeInLevel,
  placeOf,
  readNodes,
  slotsOf,
  type TreeNode,
} from '../../model/index.ts';
import { parseJson } from '../../model/parse-json.ts';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { Subject } from '../../state/manifest.ts';
import { toastAtom } from '../../state/toasts.ts';

/** Pastes the text as nodes, by the selection or else in the innermost level. */
export function paste(store: Store, text: string) {
  const refuse = (message: string) =>
    store.set(toastAtom, { tone: 'danger', title: 'Nothing was pasted', message });
  const parsed = parseJson(text);
  const read = 'error' in parsed ? parsed : readNodes(parsed.value);
  if ('error' in read) return refuse(`The clipboard holds no component. ${read.error}`);

  const subject = store.get(subjectAtom);
  const levels = store.get(pageAtom)?.levels ?? {};
  const innermost = LEVELS.map((level) => levels[level]).findLast(Boolean);
  const place = subject
    ? placeBy(store.get(assetsAtom), store.get(catalogueAtom), subject, read.nodes)
    : innermost && placeInLevel(store.get(assetsAtom), innermost);
  if (!place) return refuse('There is no page here.');
  store.set(addNodesAtom, place, read.nodes, { verb: 'Paste', select: true });
}

/**
 * Inside the selected node if the nodes fit there and are not its like. Otherwise after it, or after
 * the nearest ancestor beside which they fit. Beside a section, anything does.
 */
function placeBy(
  assets: Assets,
  catalogue: Catalogue | undefined,
  subject: Subject,
  nodes: NodeSketch[],
): Place {
  const fits = (parent: TreeNode, slot: string) =>
    nodes.every((node) => !findSlotFault(catalogue, parent, slot, node));
  const { section, node: selected } = subject;

  const isItsLike = nodes[0]?.settings?.component === selected.settings?.component;
  const inner = isItsLike
    ? undefined
    : slotsOf(catalogue, selected).find(({ name }) => fits(selected, name));
  if (inner)
    return { asset: section.id, slot: { node: selected.id, name: inner.name }, before: null };

  let { location } = subject;
  while (location.parent && !fits(location.parent.location.node, location.parent.slot)) {
    location = location.parent.location;
  }
  const { list, id } = itemOf({ ...subject, location });
  return placeOf(assets, list, id);
}
