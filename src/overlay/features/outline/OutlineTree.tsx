import { useVirtualizer } from '@tanstack/react-virtual';
import { useAtomValue, useStore } from 'jotai';
import { useEffect, useId, useLayoutEffect, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import { type DropZone, dropZonesAtom, pressItemAtom } from '../../canvas/drag/state.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { selectedRefAtom } from '../../state/editing/subject.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { editNodeAtom, hoverAtom, isSameNode, selectionAtom } from '../../state/selection.ts';
import { findRowDrop } from './find-row-drop.ts';
import { indentOf, OutlineRow, ROW_HEIGHT, type RowActions } from './OutlineRow.tsx';
import type { Row } from './rows.ts';
import type { OpenedRows } from './use-opened-rows.ts';
import { useOutlineKeys } from './use-outline-keys.ts';
import './outline.css';

const SIDE_MARGIN = 8;

interface OutlineTreeProps extends Omit<OpenedRows, 'opened'> {
  rows: Row[];
}

/** Draws only the rows in view, so that a page of ten thousand nodes costs what a small one does. */
export function OutlineTree({ rows, toggle, revealNow }: OutlineTreeProps) {
  const id = useId();
  const store = useStore();
  const selection = useAtomValue(selectedRefAtom);
  const { permitted } = useOperation('saveEdits');
  const tree = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => tree.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    // Without a guess, the rows would wait a frame for the tree to be measured.
    initialRect: { width: 0, height: innerHeight },
  });
  const currentIndex = rows.findIndex(({ ref }) => ref && isSameNode(ref, selection));

  useEffect(() => {
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    const isInView = currentIndex > startIndex && currentIndex < endIndex;
    if (currentIndex >= 0 && !isInView) virtualizer.scrollToIndex(currentIndex);
  }, [virtualizer, currentIndex]);

  // With the rows themselves, or a drop could go by the rows that were there before.
  useLayoutEffect(() => {
    const element = tree.current;
    if (!element) return;
    const find: DropZone['find'] = (query) => {
      const frame = element.getBoundingClientRect();
      const start = frame.top - element.scrollTop;
      const index = Math.min(Math.floor((query.point.y - start) / ROW_HEIGHT), rows.length - 1);
      const row = rows[index];
      if (!row) return undefined;
      const left = frame.left + SIDE_MARGIN + indentOf(row);
      const box = {
        left,
        width: frame.right - SIDE_MARGIN - left,
        top: start + index * ROW_HEIGHT,
        height: ROW_HEIGHT,
      };
      return findRowDrop(query, store.get(assetsAtom), row, box);
    };
    const zone = { element, find };
    store.set(dropZonesAtom, (zones) => [...zones, zone]);
    return () => store.set(dropZonesAtom, (zones) => zones.filter((other) => other !== zone));
  }, [store, rows]);

  function select(row: Row | undefined) {
    if (!row?.ref) return;
    store.set(selectionAtom, row.ref);
    revealNode(row.ref);
  }

  const actions = useMemo(
    (): RowActions => ({
      toggle,
      edit({ ref }) {
        if (!ref) return;
        flushSync(() => store.set(editNodeAtom, ref));
        revealNode(ref);
        // A panel that opens takes the focus, but the next keys are likelier meant for the tree.
        tree.current?.focus();
      },
      hover: ({ ref }) => store.set(hoverAtom, ref),
      press: ({ item }, event) => permitted && item && store.set(pressItemAtom, item, event),
    }),
    [store, toggle, permitted],
  );

  const onKeyDown = useOutlineKeys({
    rows,
    current: rows[currentIndex],
    mayMove: permitted,
    select,
    toggle,
  });
  const shown = virtualizer.getVirtualItems();

  return (
    <div
      ref={tree}
      role="tree"
      aria-label="Page outline"
      aria-activedescendant={
        shown.some(({ index }) => index === currentIndex) ? `${id}-${currentIndex}` : undefined
      }
      className="outline-tree"
      tabIndex={0}
      // These keys start from the selected row, so it has to be there before they are handled.
      onKeyDownCapture={({ key }) => /^(Arrow|Enter)/.test(key) && revealNow()}
      onKeyDown={onKeyDown}
      onPointerLeave={() => store.set(hoverAtom, undefined)}
    >
      <div style={{ height: virtualizer.getTotalSize() + ROW_HEIGHT }}>
        {shown.map(({ index, start }) => {
          const row = rows[index] as Row;
          return (
            <OutlineRow
              key={row.key}
              id={`${id}-${index}`}
              row={row}
              top={start}
              isSelected={index === currentIndex}
              actions={actions}
            />
          );
        })}
      </div>
    </div>
  );
}
