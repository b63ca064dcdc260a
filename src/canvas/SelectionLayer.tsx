import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect } from 'react';
import { assetsAtom, findSubject, pageAtom, subjectAtom } from '../editing/atoms.ts';
import { pickNodes } from '../host/pick-nodes.ts';
import { catalogueAtom } from '../state/catalogue.ts';
import {
  editNodeAtom,
  hoverAtom,
  isSameNode,
  pointerModeAtom,
  selectionAtom,
} from '../state/selection.ts';
import { NodeOutline } from './NodeOutline.tsx';

const hoveredSubjectAtom = atom((get) =>
  isSameNode(get(hoverAtom), get(selectionAtom))
    ? undefined
    : findSubject(get(hoverAtom), get(pageAtom), get(assetsAtom), get(catalogueAtom)),
);

/** Click-to-select, and the outlines of the hovered and the selected node. */
export default function SelectionLayer() {
  const store = useStore();
  const isSelecting = useAtomValue(pointerModeAtom) === 'select';
  const selected = useAtomValue(subjectAtom);
  const hovered = useAtomValue(hoveredSubjectAtom);

  useEffect(() => {
    if (!isSelecting) return;
    return pickNodes({
      onPick: (pick) => store.set(editNodeAtom, pick),
      onHover: (node) => store.set(hoverAtom, (last) => (isSameNode(last, node) ? last : node)),
    });
  }, [store, isSelecting]);

  return (
    <>
      {hovered && <NodeOutline subject={hovered} look="hovered" />}
      {selected && isSelecting && <NodeOutline subject={selected} look="selected" />}
    </>
  );
}
