import { useLayoutEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { reuse } from '../../model/index.ts';
import { type Box, boxOf, elementsOf, type NodeRef } from '../host/marked-nodes.ts';
import { watchLayout } from '../host/watch-layout.ts';

const boxesOf = (elements: Element[]) => elements.flatMap((element) => boxOf(element) ?? []);

/** Where a node is on screen: one box for each time that it is drawn. */
export function useBoxes({ section, node, owner }: NodeRef): Box[] {
  // Measured while rendering, when the page's layout is at hand. After the commit it would be worked out anew.
  const first = useMemo(() => {
    const ref = { section, node, owner };
    return { ref, boxes: boxesOf(elementsOf(ref)) };
  }, [section, node, owner]);
  const [latest, setLatest] = useState(first);

  useLayoutEffect(() => {
    const { ref } = first;
    let last = first.boxes;
    let elements: Element[] | undefined;
    return watchLayout((isRedrawn) => {
      if (isRedrawn || !elements) elements = elementsOf(ref);
      const boxes = reuse(last, boxesOf(elements));
      // At once, so that a frame never trails what it surrounds.
      if (boxes !== last) flushSync(() => setLatest({ ref, boxes }));
      last = boxes;
    });
  }, [first]);

  return (latest.ref === first.ref ? latest : first).boxes;
}
