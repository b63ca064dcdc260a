import { useStore } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { startTransition, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { isEqual, lineage } from '../../../model/index.ts';
import { restingSubjectAtom } from '../../state/editing/subject.ts';
import { keyOf, type Row } from './rows.ts';

/** The keys from the section's root down to the selected node. Typing leaves them alone. */
const selectedPathAtom = selectAtom(
  restingSubjectAtom,
  (subject) =>
    subject
      ? lineage(subject.location).map(({ id }) => keyOf({ section: subject.section.id, node: id }))
      : [],
  isEqual,
);

export interface OpenedRows {
  /** The keys of the nodes that are unfolded. */
  opened: ReadonlySet<string>;
  toggle(row: Row): void;
  /** Draws the selected node's row at once, if it is not there yet or has been folded away. */
  revealNow(): void;
}

/** Selecting a node unfolds the way to it. */
export function useOpenedRows(): OpenedRows {
  const store = useStore();
  const selectedAncestors = () => store.get(selectedPathAtom).slice(0, -1);
  const [opened, setOpened] = useState(() => new Set(selectedAncestors()));

  function unfold(schedule: (update: () => void) => void) {
    const ancestors = selectedAncestors();
    if (ancestors.every((key) => opened.has(key))) return;
    schedule(() => setOpened((last) => new Set([...last, ...ancestors])));
  }

  // Opening a large section takes a while, and the node's fields should not wait for it.
  const reveal = useEffectEvent(() => unfold(startTransition));
  useEffect(() => {
    reveal();
    return store.sub(selectedPathAtom, () => reveal());
  }, [store]);

  const toggle = useCallback(
    ({ ref }: Row) =>
      setOpened((last) => {
        const next = new Set(last);
        if (ref && !next.delete(keyOf(ref))) next.add(keyOf(ref));
        return next;
      }),
    [],
  );
  return { opened, toggle, revealNow: () => unfold(flushSync) };
}
