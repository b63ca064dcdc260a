import { useAtomValue, useStore } from 'jotai';
import { Ban } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Item } from '../../../model/index.ts';
import { DRAG_THRESHOLD } from '../../host/pick-nodes.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { nameOfItem, nameOfList } from '../../state/editing/items.ts';
import { hoverAtom } from '../../state/selection.ts';
import { onEscape } from '../../ui/move-focus.ts';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import { followDrag } from './follow-drag.ts';
import { type Drop, type Point, pressAtom } from './state.ts';
import './drag.css';

/**
 * Turns a press into a drag, on the page or in any drop zone. dnd-kit is of no use here, since the
 * targets are the host's elements and virtual rows, neither of which can register with it.
 */
export function DragLayer() {
  const store = useStore();
  const [drag, setDrag] = useState<{ item: Item; point: Point; drop?: Drop }>();

  useLayoutEffect(() => {
    let stop = () => {};
    const unsubscribe = store.sub(pressAtom, () => {
      stop();
      setDrag(undefined);
      const press = store.get(pressAtom);
      if (!press) return;

      const { item, pointerId, start } = press;
      const { dropAt, scrollNear } = followDrag(store, item);
      const pressed = new AbortController();
      let point: Point | undefined;
      let frame = 0;
      stop = () => {
        pressed.abort();
        cancelAnimationFrame(frame);
      };

      function draw() {
        if (!point) return;
        scrollNear(point);
        setDrag({ item, point, drop: dropAt(point) });
        frame = requestAnimationFrame(draw);
      }

      function follow(event: PointerEvent) {
        if (event.pointerId !== pointerId) return;
        const now = { x: event.clientX, y: event.clientY };
        if (event.type === 'pointermove' && event.buttons !== 0) {
          const begins = !point && Math.hypot(now.x - start.x, now.y - start.y) >= DRAG_THRESHOLD;
          if (point || begins) point = now;
          if (begins) draw();
          return;
        }
        const drop = point && event.type === 'pointerup' ? dropAt(now) : undefined;
        store.set(pressAtom, undefined);
        if (drop) store.set(moveItemAtom, item, drop.place, { select: true });
      }

      for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
        addEventListener(type, follow, { capture: true, signal: pressed.signal });
      }
    });
    return () => {
      unsubscribe();
      stop();
    };
  }, [store]);

  return drag ? <Dragging {...drag} /> : null;
}

/** A sheet over everything, which takes the pointer and Escape for as long as the drag lasts. */
function Dragging({ item, point, drop }: { item: Item; point: Point; drop?: Drop }) {
  const store = useStore();
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const page = useAtomValue(pageAtom);
  const sheet = useRef<HTMLDivElement>(null);
  useReturnFocus();

  useLayoutEffect(() => {
    sheet.current?.showPopover();
    sheet.current?.focus();
    store.set(hoverAtom, undefined);
  }, [store]);

  // Beside the pointer, but never out of the window.
  const translate = `min(${point.x + 12}px, 100vw - 100% - 16px) min(${point.y + 14}px, 100vh - 100%)`;

  return (
    <div
      ref={sheet}
      popover="manual"
      className="drag-sheet"
      role="status"
      aria-label="Dragging"
      tabIndex={-1}
      onKeyDown={onEscape(() => store.set(pressAtom, undefined))}
    >
      {drop && <div className="drop-mark" style={drop.mark} />}
      <div className="drag-ghost row" style={{ translate }}>
        <strong className="truncate">{nameOfItem(assets, catalogue, item)}</strong>
        {drop ? (
          <span className="truncate">to {nameOfList(assets, catalogue, page, drop.place)}</span>
        ) : (
          <Ban aria-label="cannot go here" />
        )}
      </div>
    </div>
  );
}
