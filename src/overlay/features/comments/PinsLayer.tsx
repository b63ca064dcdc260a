import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect } from 'react';
import type { Pin } from '../../../api/operations/comments.ts';
import { useBoxes } from '../../canvas/use-boxes.ts';
import { elementsOf } from '../../host/marked-nodes.ts';
import { routeAssetIdAtom, saveStatusAtom } from '../../state/editing/atoms.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { isSameNode, selectionAtom } from '../../state/selection.ts';
import './pins.css';

/** A count on each node that has open comments. */
export function PinsLayer() {
  const id = useAtomValue(routeAssetIdAtom);
  const isSaved = useAtomValue(saveStatusAtom) === 'saved';
  const { data, mutate } = useRead('listComments', id ? { id } : null);
  const pins =
    data?.results.flatMap(({ pin, is_completed }) => (pin && !is_completed ? pin : [])) ?? [];

  // A node that has left its section may only have moved, and the server has then moved its pins.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each save is a reason to look again
  useEffect(() => {
    if (isSaved && data?.results.some(({ pin }) => pin && elementsOf(pin).length === 0)) mutate();
  }, [isSaved]);

  return pins
    .filter((pin, index) => pins.findIndex((other) => isSameNode(other, pin)) === index)
    .map((pin) => (
      <PinMark
        key={`${pin.section}/${pin.node}`}
        pin={pin}
        count={pins.filter((other) => isSameNode(other, pin)).length}
      />
    ));
}

/** Drawn wherever its node is, as in a section that two levels list. */
function PinMark({ pin: { section, node, label }, count }: { pin: Pin; count: number }) {
  const select = useSetAtom(selectionAtom);
  const open = useSetAtom(openPanelAtom);

  return useBoxes({ section, node }).map((box, index) => (
    <button
      // biome-ignore lint/suspicious/noArrayIndexKey: a box has no identity but its place
      key={index}
      type="button"
      className="comment-pin"
      style={{ left: box.left + box.width, top: box.top }}
      aria-label={`Comments on ${label}: ${count}`}
      onClick={() => {
        select({ section, node });
        open('page-comments');
      }}
    >
      {count}
    </button>
  ));
}
