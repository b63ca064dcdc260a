import { atom } from 'jotai';
import type { Item, List, Place } from '../../../model/index.ts';
import type { Box } from '../../host/marked-nodes.ts';
import type { Point } from '../../ui/follow-pointer.ts';

/** Where a release would put the dragged item. */
export interface Drop {
  place: Place;
  /** A line between siblings when it has no height or no width; else the box to drop into. */
  mark: Box;
}

export interface DropQuery {
  /** Absent for something new, such as a file. */
  item?: Item;
  point: Point;
  /** Whether the item may go into a list. A zone offers no drop where it may not. */
  accepts(list: List): boolean;
}

/** A part of the overlay that takes drops. The page itself is the zone beneath all others. */
export interface DropZone {
  /** Scrolls when a drag nears its top or bottom. */
  element: HTMLElement;
  find(query: DropQuery): Drop | undefined;
}

export const dropZonesAtom = atom<DropZone[]>([]);

/** The item that a pointer has gone down on. It is dragged if the pointer then travels. */
export const pressAtom = atom<{ item: Item; event: PointerEvent } | undefined>(undefined);

export const pressItemAtom = atom(null, (_get, set, item: Item, event: PointerEvent) => {
  if (event.button === 0) set(pressAtom, { item, event });
});
