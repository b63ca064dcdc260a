import { atom, useAtomValue } from 'jotai';
import { useLayoutEffect, useState } from 'react';
import { type Box, boxOf, elementsOf, type NodeRef } from '../host/marked-nodes.ts';
import { watchLayout } from '../host/watch-layout.ts';
import { reuse } from '../model/index.ts';

/** Rises whenever the page may have moved. The page is watched only while something reads this. */
export const layoutTickAtom = atom(0);
layoutTickAtom.onMount = (set) => watchLayout(() => set((tick) => tick + 1));

/** Where a node is on screen: one box for each time that it is drawn. */
export function useBoxes({ section, node, owner }: NodeRef): Box[] {
  const tick = useAtomValue(layoutTickAtom);
  const [boxes, setBoxes] = useState<Box[]>([]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new tick is the reason to measure again
  useLayoutEffect(() => {
    const measured = elementsOf({ section, node, owner }).flatMap(
      (element) => boxOf(element) ?? [],
    );
    setBoxes((previous) => reuse(previous, measured));
  }, [section, node, owner, tick]);

  return boxes;
}
