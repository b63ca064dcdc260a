// dnd-kit slides a list's rows aside and announces their places, but this decides where a row goes.
// Its own sensors listen for keys on the document, which the overlay's never reach, and it learns
// which row is underneath only a few renders after a move, which a quick drop overtakes.
import type { Activators, SensorInstance, SensorProps, UniqueIdentifier } from '@dnd-kit/core';
import type { KeyboardEvent as ReactKeyboardEvent, PointerEvent as ReactPointerEvent } from 'react';
import { followPointer, type Point, scrollerOf } from './follow-pointer.ts';

const THRESHOLD_PX = 3;
const LIFT_KEYS = [' ', 'Enter'];
const DROP_KEYS = [...LIFT_KEYS, 'Tab'];

export interface RowSensorOptions {
  /** The carried row has come to this position. */
  onReach(index: number): void;
  /** It has been dropped where it last came to. */
  onDrop(id: UniqueIdentifier): void;
}

/** Carries a row among its siblings, from a press on its handle by a pointer, Space or Enter. */
export class RowSensor implements SensorInstance {
  static activators: Activators<RowSensorOptions> = [
    {
      eventName: 'onPointerDown',
      handler: ({ isPrimary, button }: ReactPointerEvent) => isPrimary && button === 0,
    },
    {
      eventName: 'onKeyDown',
      handler(event: ReactKeyboardEvent) {
        if (!LIFT_KEYS.includes(event.key)) return false;
        event.preventDefault();
        return true;
      },
    },
  ];

  autoScrollEnabled = false;

  constructor(props: SensorProps<RowSensorOptions>) {
    const handle = props.activeNode.activatorNode.current;
    const row = props.activeNode.node.current;
    const list = row?.parentElement;
    if (!handle || !row || !list) {
      props.onCancel();
      return;
    }

    handle.focus({ preventScroll: true });
    const carry = carryRow(row, list, props);
    if (props.event instanceof PointerEvent) carryByPointer(carry, props.event);
    else carryByKeys(carry, handle);
  }
}

type Carry = ReturnType<typeof carryRow>;

/** Offsets, unlike rectangles, do not change as the rows slide aside or the list scrolls. */
const middleOf = ({ offsetTop, offsetHeight }: HTMLElement) => offsetTop + offsetHeight / 2;

function carryRow(row: HTMLElement, list: HTMLElement, props: SensorProps<RowSensorOptions>) {
  const { active, options, onStart, onMove, onEnd, onCancel } = props;
  const rows = () => [...list.children] as HTMLElement[];
  const listTop = () => list.getBoundingClientRect().top;
  const start = listTop() + middleOf(row);
  let shown = { index: rows().indexOf(row), y: 0 };

  return {
    row,
    rows,
    listTop,
    index: () => shown.index,
    cancel: onCancel,
    lift() {
      options.onReach(shown.index);
      onStart({ x: 0, y: 0 });
    },
    /** Puts the row's middle at this offset, or as near as the list reaches. */
    moveTo(offset: number) {
      const middles = rows().map(middleOf);
      const middle = Math.min(Math.max(offset, Math.min(...middles)), Math.max(...middles));
      const gaps = middles.map((other) => Math.abs(other - middle));
      const next = { index: gaps.indexOf(Math.min(...gaps)), y: listTop() + middle - start };
      if (next.index === shown.index && next.y === shown.y) return;
      shown = next;
      options.onReach(next.index);
      onMove({ x: 0, y: next.y });
    },
    drop() {
      if (!row.isConnected) return onCancel();
      onEnd();
      options.onDrop(active);
    },
  };
}

function carryByPointer(carry: Carry, press: PointerEvent) {
  const { row, listTop } = carry;
  const grip = press.clientY - listTop() - middleOf(row);
  const moveTo = ({ y }: Point) => carry.moveTo(y - listTop() - grip);
  const scroller = scrollerOf(row.parentElement);

  const stop = followPointer(press, {
    root: row.getRootNode(),
    threshold: THRESHOLD_PX,
    scrollerAt: () => scroller,
    onStart: carry.lift,
    onMove(point) {
      if (row.isConnected) return moveTo(point);
      stop();
      carry.cancel();
    },
    onDrop(point) {
      moveTo(point);
      carry.drop();
    },
    onCancel: carry.cancel,
  });
}

/** The arrows, Home and End carry the row. Each key is kept from the panel around it. */
function carryByKeys(carry: Carry, handle: HTMLElement) {
  const carrying = new AbortController();
  const finish = (how: () => void) => {
    carrying.abort();
    how();
  };

  function takeKey(event: KeyboardEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') return finish(carry.cancel);
    if (DROP_KEYS.includes(event.key)) return finish(carry.drop);

    const [rows, index] = [carry.rows(), carry.index()];
    const target = {
      ArrowUp: rows[index - 1],
      ArrowDown: rows[index + 1],
      Home: rows[0],
      End: rows.at(-1),
    }[event.key];
    if (!target) return;
    target.scrollIntoView({ block: 'nearest' });
    carry.moveTo(middleOf(target));
  }

  handle.addEventListener('blur', () => finish(carry.cancel), { signal: carrying.signal });
  handle.addEventListener('keydown', takeKey, { signal: carrying.signal });
  carry.lift();
}
