import {
  type Assets,
  type Catalogue,
  type List,
  placeOf,
  readList,
  slotsOf,
} from '../../../model/index.ts';
import { type Box, boxOfNode } from '../../host/marked-nodes.ts';
import { itemOf } from '../../state/editing/items.ts';
import { refOf } from '../../state/editing/subject.ts';
import type { Subject } from '../../state/manifest.ts';
import type { Point } from '../../ui/follow-pointer.ts';
import type { Drop, DropQuery } from './state.ts';

/** How near a container's edge means beside it and not in it. An empty one has wider edges. */
const EDGE_PX = 10;
const EMPTY_EDGE_SHARE = 0.3;
const MARK_GAP = 4;

interface Scene extends DropQuery {
  assets: Assets;
  /** The page that lists the section under the pointer. */
  owner: string;
  catalogue: Catalogue | undefined;
}

/** An entry of a list, as it is drawn. */
interface Drawn {
  list: List;
  id: string;
  box: Box;
}

/** The nearest place that takes the item, looking outwards from the node under the pointer. */
export function findPageDrop(scene: Scene, subject: Subject): Drop | undefined {
  const { parent } = subject.location;
  const box = boxOfNode(refOf(subject));
  const drawn = box && { ...itemOf(subject), box };
  // On the page a section moves among sections. Otherwise most of the page would swallow it.
  const isSection = scene.item && !scene.item.list.slot;

  if (drawn && !(isSection && parent)) {
    if (drawn.id === scene.item?.id && drawn.list.asset === scene.item.list.asset) return undefined;
    const drop = isSection ? dropBeside(scene, drawn) : dropAt(scene, subject, drawn);
    if (drop) return drop;
  }
  return (
    parent &&
    findPageDrop(scene, { ...subject, location: parent.location, node: parent.location.node })
  );
}

function dropAt(scene: Scene, { section, node }: Subject, drawn: Drawn): Drop | undefined {
  const lists = slotsOf(scene.catalogue, node)
    .map(({ name }) => ({ asset: section.id, slot: { node: node.id, name } }))
    .filter(scene.accepts);
  const children = lists.flatMap((list) => drawnIn(scene, list));
  const [firstList] = lists;

  const { along, size } = measure(scene, drawn);
  const isWideEdged = children.length === 0 && drawn.list.slot;
  const edge = isWideEdged ? size * EMPTY_EDGE_SHARE : EDGE_PX;
  const isAtEdge = along < edge || along > size - edge;
  const beside = isAtEdge || (!firstList && drawn.list.slot) ? dropBeside(scene, drawn) : undefined;
  if (beside || !firstList) return beside;

  const [nearest] = children.sort(
    (a, b) => distance(scene.point, a.box) - distance(scene.point, b.box),
  );
  return nearest
    ? dropBeside(scene, nearest)
    : { place: { ...firstList, before: null }, mark: drawn.box };
}

function dropBeside(scene: Scene, drawn: Drawn): Drop | undefined {
  const { list, id, box } = drawn;
  if (!scene.accepts(list)) return undefined;
  const { isRow, isReversed, along, size } = measure(scene, drawn);
  const isFarSide = along > size / 2;
  const gap = list.slot ? MARK_GAP : 0;
  const offset = isFarSide ? size + gap : -gap;

  return {
    place: isFarSide === isReversed ? { ...list, before: id } : placeOf(scene.assets, list, id),
    mark: isRow
      ? { ...box, left: box.left + offset, width: 0 }
      : { ...box, top: box.top + offset, height: 0 },
  };
}

/** The pointer's position along the direction in which the entry's siblings run. */
function measure(scene: Scene, { list, id, box }: Drawn) {
  const siblings = list.slot ? readList(scene.assets, list) : [];
  const index = siblings.findIndex((sibling) => sibling.id === id);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]].map((sibling) => {
    const other =
      sibling && boxOfNode({ section: list.asset, node: sibling.id, owner: scene.owner });
    const isLevel =
      other && other.top < box.top + box.height - 1 && box.top < other.top + other.height - 1;
    return isLevel ? other : undefined;
  });

  const isRow = Boolean(previous ?? next);
  return {
    isRow,
    isReversed: next ? next.left < box.left : previous !== undefined && previous.left > box.left,
    along: isRow ? scene.point.x - box.left : scene.point.y - box.top,
    size: isRow ? box.width : box.height,
  };
}

function drawnIn({ assets, owner }: Scene, list: List): Drawn[] {
  return readList(assets, list).flatMap(({ id }) => {
    const box = boxOfNode({ section: list.asset, node: id, owner });
    return box ? [{ list, id, box }] : [];
  });
}

function distance({ x, y }: Point, { left, top, width, height }: Box): number {
  return Math.hypot(
    Math.max(left - x, 0, x - left - width),
    Math.max(top - y, 0, y - top - height),
  );
}
