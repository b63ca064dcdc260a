import { type Assets, placeOf, readList } from '../../../model/index.ts';
import type { Drop, DropQuery } from '../../canvas/drag/state.ts';
import type { Box } from '../../host/marked-nodes.ts';
import type { Row } from './rows.ts';

const EDGE_SHARE = 0.28;

/** A row's top means before it and its bottom after it. Its middle means inside, where that is allowed. */
export function findRowDrop(
  { point, accepts }: DropQuery,
  assets: Assets,
  row: Row,
  box: Box,
): Drop | undefined {
  const share = (point.y - box.top) / box.height;
  const inner = row.holds.find(accepts);
  const item = row.item && accepts(row.item.list) ? row.item : undefined;
  const line = (top: number) => ({ ...box, top, height: 0 });

  if (item && share < (inner ? EDGE_SHARE : 0.5)) {
    return { place: { ...item.list, before: item.id }, mark: line(box.top) };
  }
  // Beneath an open row stands its first child, so a line there would not mean "after".
  if (item && !row.isOpen && (!inner || share > 1 - EDGE_SHARE)) {
    return { place: placeOf(assets, item.list, item.id), mark: line(box.top + box.height) };
  }
  if (!inner) return undefined;

  const isAtStart = !row.item || (row.isOpen && share > 1 - EDGE_SHARE);
  const first = isAtStart ? readList(assets, inner)[0] : undefined;
  return {
    place: { ...inner, before: first?.id ?? null },
    mark: first ? line(box.top + box.height) : box,
  };
}
