import {
  type Assets,
  type Catalogue,
  findSlotFault,
  LEVELS,
  type NodeSketch,
  type Place,
  placeInLevel,
  placeOf,
  slotsOf,
  type TreeNode,
} from '../../../model/index.ts';
import type { Store } from '../atoms.ts';
import { catalogueAtom } from '../catalogue.ts';
import type { Subject } from '../manifest.ts';
import { assetsAtom, pageAtom } from './atoms.ts';
import { itemOf } from './items.ts';
import { subjectAtom } from './subject.ts';

/** Where nodes go when no place is named: by the selection, or else in the innermost level. */
export function placeFor(store: Store, nodes: NodeSketch[]): Place | undefined {
  const subject = store.get(subjectAtom);
  if (!subject) return placeInInnermost(store);
  return placeBy(store.get(assetsAtom), store.get(catalogueAtom), subject, nodes);
}

export function placeInInnermost(store: Store): Place | undefined {
  const levels = store.get(pageAtom)?.levels ?? {};
  const innermost = LEVELS.map((level) => levels[level]).findLast(Boolean);
  return innermost ? placeInLevel(store.get(assetsAtom), innermost) : undefined;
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
