// dnd-kit's own sensors listen for keys on the document, which the overlay's keys never reach.
// These listen on the drag handle, inside the shadow root, and keep each key from the panel around it.
import {
  KeyboardSensor,
  type KeyboardSensorProps,
  PointerSensor,
  type PointerSensorProps,
  type SensorInstance,
} from '@dnd-kit/core';

const DROP_KEYS = [' ', 'Enter', 'Tab'];
const MAX_SETTLING_FRAMES = 60;

function takeKeys(handle: HTMLElement, signal: AbortSignal, onKey: (key: string) => void) {
  const take = (event: KeyboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    onKey(event.key);
  };
  handle.focus({ preventScroll: true });
  handle.addEventListener('keydown', take, { signal });
}

/** A drag by mouse, pen or finger, which Escape cancels. */
export class RowPointerSensor extends PointerSensor {
  constructor(props: PointerSensorProps) {
    const drag = new AbortController();
    const finish = (report: () => void) => () => {
      if (!drag.signal.aborted) report();
      drag.abort();
    };
    const onCancel = finish(props.onCancel);
    super({
      ...props,
      onStart: (point) => drag.signal.aborted || props.onStart(point),
      onEnd: finish(props.onEnd),
      onCancel,
    });
    const handle = props.activeNode.activatorNode.current;
    if (handle) takeKeys(handle, drag.signal, (key) => key === 'Escape' && onCancel());
  }
}

/** Space or Enter lifts a row and drops it. The arrows, Home and End carry it among its siblings. */
export class RowKeyboardSensor implements SensorInstance {
  static activators = KeyboardSensor.activators;
  autoScrollEnabled = false;

  constructor({ activeNode, context, onStart, onMove, onEnd, onCancel }: KeyboardSensorProps) {
    const handle = activeNode.activatorNode.current;
    const row = activeNode.node.current;
    const list = row?.parentElement;
    if (!handle || !row || !list) return;

    const rows = [...list.children] as HTMLElement[];
    // Offsets, unlike rectangles, do not change as the rows slide aside.
    const middleOf = ({ offsetTop, offsetHeight }: HTMLElement) =>
      list.getBoundingClientRect().top + offsetTop + offsetHeight / 2;
    const start = middleOf(row);
    let index = rows.indexOf(row);

    const carryTo = (next: number | undefined) => {
      const target = next === undefined ? undefined : rows[next];
      if (!target) return;
      index = rows.indexOf(target);
      target.scrollIntoView({ block: 'nearest' });
      onMove({ x: 0, y: middleOf(target) - start });
    };

    const drag = new AbortController();
    const finish = (report: () => void) => {
      drag.abort();
      report();
    };
    // dnd-kit learns which row is underneath a few renders after a move. Quick keys must wait for it.
    const dropOnceSettled = (framesLeft = MAX_SETTLING_FRAMES) => {
      const { over, droppableContainers } = context.current;
      if (over && droppableContainers.get(over.id)?.node.current === rows[index]) onEnd();
      else if (framesLeft === 0) onCancel();
      else requestAnimationFrame(() => dropOnceSettled(framesLeft - 1));
    };
    handle.addEventListener('blur', () => finish(onCancel), { signal: drag.signal });
    takeKeys(handle, drag.signal, (key) => {
      if (key === 'Escape') return finish(onCancel);
      if (DROP_KEYS.includes(key)) return finish(dropOnceSettled);
      carryTo({ ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 }[key]);
    });
    onStart({ x: 0, y: 0 });
  }
}
