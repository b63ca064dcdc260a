import {
  type Announcements,
  DndContext,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { List, ListRow, type ListRowProps } from './List.tsx';
import { RowSensor, type RowSensorOptions } from './row-sensor.ts';
import { useKeepFocus } from './use-keep-focus.ts';
import './sortable-list.css';

const INSTRUCTIONS = {
  draggable: 'Space lifts this row, the arrow keys move it, Space drops it, and Escape cancels.',
};

/** A row, as announcements and its handle name it. */
export interface SortableItem {
  id: string;
  name: string;
}

interface SortableListProps {
  label: string;
  items: readonly SortableItem[];
  /** Said in place of the rows when there are none. */
  empty: string;
  /** `before` is the id of the row that it now stands before, or null at the end. */
  onMove(id: string, before: string | null): void;
  /** A `SortableRow` for each item, in order. */
  children: ReactNode;
}

/** A list to reorder by pointer or keyboard. When a row goes and takes focus, its neighbour gets it. */
export function SortableList({ label, items, empty, onMove, children }: SortableListProps) {
  // dnd-kit draws every row again whenever this list is a new array.
  const listed = JSON.stringify(items.map(({ id }) => id));
  const ids = useMemo((): string[] => JSON.parse(listed), [listed]);
  const frame = useFocusOnNeighbour(ids);
  const { sensors, reached } = useRowSensor(ids, onMove);

  return (
    <div ref={frame} className="sortable-list" tabIndex={-1}>
      <DndContext
        sensors={sensors}
        collisionDetection={() =>
          ids.slice(reached.current, reached.current + 1).map((id) => ({ id }))
        }
        accessibility={{
          announcements: announce(items, reached),
          screenReaderInstructions: INSTRUCTIONS,
        }}
      >
        <SortableContext items={ids} strategy={verticalListSortingStrategy}>
          {ids.length > 0 ? (
            <List label={label}>{children}</List>
          ) : (
            <p className="muted">{empty}</p>
          )}
        </SortableContext>
      </DndContext>
    </div>
  );
}

interface SortableRowProps extends Omit<ListRowProps, 'lead'> {
  item: SortableItem;
  /** Why the row cannot be dragged, if it cannot. */
  locked?: string;
  /** Leaves the handle out. */
  fixed?: boolean;
}

export function SortableRow({ item, locked, fixed, ...props }: SortableRowProps) {
  const disabled = fixed || locked !== undefined;
  const sortable = useSortable({ id: item.id, disabled: { draggable: disabled } });
  const handle = (
    <IconButton
      ref={sortable.setActivatorNodeRef}
      className="icon-button drag-handle"
      icon={GripVertical}
      label={`Reorder ${item.name}`}
      hint={locked}
      {...sortable.attributes}
      {...sortable.listeners}
    />
  );

  return (
    <ListRow
      ref={sortable.setNodeRef}
      lead={!fixed && handle}
      data-dragging={sortable.isDragging}
      style={{
        transform: CSS.Translate.toString(sortable.transform),
        transition: sortable.transition,
      }}
      {...props}
    />
  );
}

/** `reached` is the position that the carried row has come to. It is never behind, as a render may be. */
function useRowSensor(ids: string[], onMove: SortableListProps['onMove']) {
  const reached = useRef(0);
  // A drag keeps the options that it began with, and the list may change meanwhile.
  const latest = useRef({ ids, onMove });
  useLayoutEffect(() => {
    latest.current = { ids, onMove };
  });

  const options = useMemo(
    (): RowSensorOptions => ({
      onReach(index) {
        reached.current = index;
      },
      onDrop(dropped) {
        const { ids, onMove } = latest.current;
        if (ids[reached.current] === dropped) return;
        onMove(String(dropped), ids.filter((id) => id !== dropped)[reached.current] ?? null);
      },
    }),
    [],
  );
  return { sensors: useSensors(useSensor(RowSensor, options)), reached };
}

function useFocusOnNeighbour(ids: string[]) {
  const frame = useRef<HTMLDivElement>(null);
  const earlierIds = useRef(ids);

  useKeepFocus(() => {
    const gap = earlierIds.current.findIndex((id) => !ids.includes(id));
    if (gap < 0) return undefined;
    const row = frame.current?.querySelector('ul')?.children[Math.min(gap, ids.length - 1)];
    return row?.querySelector('button') ?? frame.current;
  });
  useEffect(() => {
    earlierIds.current = ids;
  });
  return frame;
}

function announce(items: readonly SortableItem[], reached: RefObject<number>): Announcements {
  type Row = { id: UniqueIdentifier };
  const nameOf = (row: Row) => items.find(({ id }) => id === row.id)?.name;
  const indexOf = (row: Row) => items.findIndex(({ id }) => id === row.id);
  const position = (index: number) => `position ${index + 1} of ${items.length}`;

  return {
    onDragStart: ({ active }) => `Lifted ${nameOf(active)}.`,
    onDragOver: ({ active }) => `${nameOf(active)} is at ${position(reached.current)}.`,
    onDragEnd: ({ active }) => `Dropped ${nameOf(active)} at ${position(reached.current)}.`,
    onDragCancel: ({ active }) =>
      `Cancelled. ${nameOf(active)} stays at ${position(indexOf(active))}.`,
  };
}
