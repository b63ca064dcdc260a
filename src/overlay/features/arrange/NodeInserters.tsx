import { useAtomValue } from 'jotai';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { locate, nameOf, placeOf } from '../../../model/index.ts';
import { useBoxes } from '../../canvas/use-boxes.ts';
import { boxOfNode, type NodeRef } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { restingAssetsAtom, restingPageAtom } from '../../state/editing/atoms.ts';
import { itemOf } from '../../state/editing/items.ts';
import { findSubject, refOf, selectedRefAtom } from '../../state/editing/subject.ts';
import { hostAtom } from '../../state/host.ts';
import type { Subject } from '../../state/manifest.ts';
import { hoverAtom } from '../../state/selection.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { Popover } from '../../ui/Popover.tsx';

/** From a component's edge to the middle of its "+", which stands outside it. */
const OUT = { side: 18, end: 9 };

const loadPicker = () => import('./AddBeside.tsx');

/** A "+" before and after the component that was last pointed at or selected. */
export function NodeInserters() {
  const { root } = useAtomValue(hostAtom);
  const page = useAtomValue(restingPageAtom);
  const assets = useAtomValue(restingAssetsAtom);
  const hovered = useAtomValue(hoverAtom);
  const selected = useAtomValue(selectedRefAtom);
  const [last, setLast] = useState<Record<'hovered' | 'selected' | 'meant', NodeRef | undefined>>();
  const find = (ref: NodeRef | undefined) => findSubject(ref, page, assets, undefined);

  if (selected !== last?.selected) setLast({ hovered, selected, meant: selected });
  else if (hovered && hovered !== last?.hovered) {
    // The way to a "+" leads across whatever holds its component.
    const isOnTheWay =
      hovered.section === last?.meant?.section && locate(find(hovered)?.node, last.meant.node);
    const isPicking = root.querySelector('.between-nodes > .floating');
    setLast({ hovered, selected, meant: isOnTheWay || isPicking ? last?.meant : hovered });
  }

  const subject = find(last?.meant);
  return subject?.location.parent && <Pair subject={subject} />;
}

function Pair({ subject }: { subject: Subject }) {
  const name = nameOf(useAtomValue(catalogueAtom), subject.node);
  const assets = useAtomValue(restingAssetsAtom);
  const ref = refOf(subject);
  const [box] = useBoxes(ref);
  if (!box) return null;

  const { list, id } = itemOf(subject);
  const after = placeOf(assets, list, id);
  const next = after.before === null ? undefined : boxOfNode({ ...ref, node: after.before });
  const isRow = next && next.left >= box.left + box.width;
  const left = Math.max(box.left - OUT.side, OUT.side);
  const [top, bottom] = [box.top - OUT.end, box.top + box.height + OUT.end];
  const gaps = [
    { side: 'before', place: { ...list, before: id }, style: { left, top } },
    {
      side: 'after',
      place: after,
      style: isRow ? { left: next.left - OUT.end, top } : { left, top: bottom },
    },
  ];

  return gaps.map(({ side, place, style }) => {
    const label = `Add ${side} ${name}`;
    return (
      <div key={side} className="inserter between-nodes" style={style}>
        <Popover
          label={label}
          trigger={(props) => (
            <button type="button" aria-label={label} data-tooltip={label} {...props}>
              <Plus aria-hidden />
            </button>
          )}
        >
          {(close) => <Lazy load={loadPicker} props={{ place, close }} />}
        </Popover>
      </div>
    );
  });
}
