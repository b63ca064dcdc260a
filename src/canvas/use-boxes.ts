import { useLayoutEffect, useState } from 'react';
import { type Box, boxOf, elementsOf, type NodeRef } from '../host/marked-nodes.ts';
import { watchLayout } from '../host/watch-layout.ts';
import { reuse } from '../model/index.ts';

/** Where a node is on screen: one box for each time that it is drawn. */
export function useBoxes({ section, node, owner }: NodeRef): Box[] {
  const [boxes, setBoxes] = useState<Box[]>([]);

  useLayoutEffect(() => {
    let elements: Element[] = [];
    let last: Box[] | undefined;
    function measure(isRedrawn: boolean) {
      if (isRedrawn) elements = elementsOf({ section, node, owner });
      const measured = reuse(
        last,
        elements.flatMap((element) => boxOf(element) ?? []),
      );
      if (measured !== last) setBoxes(measured);
      last = measured;
    }
    measure(true);
    return watchLayout(measure);
  }, [section, node, owner]);

  return boxes;
}
