import { atom, useAtomValue, useStore } from 'jotai';
import { GripVertical } from 'lucide-react';
import { useEffect, useLayoutEffect } from 'react';
import { locate } from '../../../model/index.ts';
import { pressItemAtom } from '../../canvas/drag/state.ts';
import { NodeOutline } from '../../canvas/NodeOutline.tsx';
import { holdInPlace } from '../../host/hold-in-place.ts';
import { elementsOf, type NodeRef } from '../../host/marked-nodes.ts';
import { pickNodes } from '../../host/pick-nodes.ts';
import { loadChunk } from '../../load-chunk.ts';
import { CommandButton } from '../../shared/CommandButton.tsx';
import type { Store } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { restingAssetsAtom, restingPageAtom } from '../../state/editing/atoms.ts';
import { itemOf } from '../../state/editing/items.ts';
import {
  findSubject,
  refOf,
  restingSubjectAtom,
  selectedRefAtom,
} from '../../state/editing/subject.ts';
import { docksAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import {
  hoverAtom,
  inlineTextAtom,
  isSameNode,
  pickNodeAtom,
  pointerModeAtom,
} from '../../state/selection.ts';

const hoveredSubjectAtom = atom((get) =>
  isSameNode(get(hoverAtom), get(selectedRefAtom))
    ? undefined
    : findSubject(get(hoverAtom), get(restingPageAtom), get(restingAssetsAtom), get(catalogueAtom)),
);

/** Click-to-select, and the outlines of the hovered and the selected node. */
export function SelectionLayer() {
  const store = useStore();
  const isSelecting = useAtomValue(pointerModeAtom) === 'select';
  const selected = useAtomValue(restingSubjectAtom);
  const hovered = useAtomValue(hoveredSubjectAtom);
  const { permitted } = useOperation('saveEdits');

  useLayoutEffect(() => {
    if (!isSelecting) return;
    return pickNodes({
      onHover: (node) => store.set(hoverAtom, (last) => (isSameNode(last, node) ? last : node)),
      onPick: (pick) => store.set(pickNodeAtom, pick),
      onDoublePick: ({ textKey, ...pick }) =>
        textKey && store.set(inlineTextAtom, { ...pick, textKey, at: 'word' }),
      // A finger on the page scrolls it, and drags by the tag's grip instead.
      onPress: (node, event) =>
        permitted && event.pointerType !== 'touch' && press(store, node, event),
    });
  }, [store, isSelecting, permitted]);

  // A dock narrows the page, and its text wraps anew.
  useLayoutEffect(
    () =>
      store.sub(docksAtom, () => {
        const ref = store.get(selectedRefAtom);
        if (ref) holdInPlace(ref);
      }),
    [store],
  );

  // The selection may lie in a closed tab or accordion.
  const ref = useAtomValue(selectedRefAtom);
  useEffect(() => {
    if (!ref || elementsOf(ref).some((element) => element.checkVisibility())) return;
    loadChunk(() => import('./uncover.ts')).then(
      ({ uncover }) => uncover(store),
      () => {},
    );
  }, [store, ref]);

  const grip = selected && permitted && (
    <span
      className="node-grip"
      data-tooltip="Drag to move"
      onPointerDown={({ nativeEvent }) => store.set(pressItemAtom, itemOf(selected), nativeEvent)}
    >
      <GripVertical aria-hidden />
    </span>
  );

  return (
    <div className="node-outlines">
      {hovered && <NodeOutline subject={hovered} look="hovered" />}
      {selected && isSelecting && (
        <NodeOutline subject={selected} look="selected" grip={grip}>
          {selected.location.parent && <CommandButton id="select-parent" />}
          <CommandButton id="node-notes" />
          {permitted &&
            ['move-to', 'duplicate', 'delete'].map((id) => <CommandButton key={id} id={id} />)}
        </NodeOutline>
      )}
    </div>
  );
}

/** A press inside the selected node takes hold of that node, so that containers can be dragged. */
function press(store: Store, ref: NodeRef, event: PointerEvent) {
  const selected = store.get(restingSubjectAtom);
  const isInside =
    selected &&
    isSameNode(refOf(selected), { ...ref, node: selected.node.id }) &&
    locate(selected.node, ref.node);
  const subject = isInside
    ? selected
    : findSubject(ref, store.get(restingPageAtom), store.get(restingAssetsAtom), undefined);
  if (subject) store.set(pressItemAtom, itemOf(subject), event);
}
