import { useStore } from 'jotai';
import type { KeyboardEvent } from 'react';
import { placeOf } from '../../../model/index.ts';
import { acceptorFor, moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { focusPanelAtom } from '../../state/panels.ts';
import { toastAtom } from '../../state/toasts.ts';
import type { Row } from './rows.ts';

interface OutlineKeys {
  rows: Row[];
  current: Row | undefined;
  mayMove: boolean;
  select(row: Row | undefined): void;
  toggle(row: Row): void;
}

/** A tree's usual keys. With Alt, right moves a node into the one above, and left moves it out. */
export function useOutlineKeys({ rows, current, mayMove, select, toggle }: OutlineKeys) {
  const store = useStore();

  function nest(row: Row, neighbour: Row | undefined, direction: 'in' | 'out') {
    const assets = store.get(assetsAtom);
    if (!row.item || !mayMove) return;
    const accepts = acceptorFor(store, row.item);
    const inner = direction === 'in' ? neighbour?.holds.find(accepts) : undefined;
    const outer = direction === 'out' ? neighbour?.item : undefined;
    const place = inner
      ? { ...inner, before: null }
      : outer && placeOf(assets, outer.list, outer.id);

    if (place) store.set(moveItemAtom, row.item, place, { select: true });
    else
      store.set(toastAtom, {
        tone: 'info',
        message: `${row.label} cannot move ${direction === 'in' ? 'into the one above' : 'further out'}.`,
      });
  }

  return (event: KeyboardEvent) => {
    const nodes = rows.filter((row) => row.ref);
    const index = current ? nodes.indexOf(current) : -1;
    const above = (isDepth: (depth: number) => boolean) =>
      nodes.slice(0, index).findLast(({ depth }) => isDepth(depth));
    const parent = current && above((depth) => depth < current.depth);
    const previous = current && above((depth) => depth <= current.depth);

    const actions: Record<string, (() => unknown) | undefined> = {
      ArrowDown: () => select(nodes[index + 1]),
      ArrowUp: () => select(nodes[Math.max(index - 1, 0)]),
      Home: () => select(nodes[0]),
      End: () => select(nodes.at(-1)),
      ...(current && {
        ArrowRight: () =>
          current.isOpen === false ? toggle(current) : current.isOpen && select(nodes[index + 1]),
        ArrowLeft: () => (current.isOpen ? toggle(current) : select(parent)),
        Enter: () => store.set(focusPanelAtom, 'page-section'),
        'Alt+ArrowRight': () => nest(current, previous === parent ? undefined : previous, 'in'),
        'Alt+ArrowLeft': () => nest(current, parent, 'out'),
      }),
    };

    const action = actions[event.altKey ? `Alt+${event.key}` : event.key];
    if (!action || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };
}
