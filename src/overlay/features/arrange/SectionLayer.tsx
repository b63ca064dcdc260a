import { useAtomValue, useSetAtom } from 'jotai';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type ComposedSection, LEVEL_NAMES, placeForGap } from '../../../model/index.ts';
import { useBoxes } from '../../canvas/use-boxes.ts';
import {
  modeAtom,
  planAtom,
  restingAssetsAtom,
  restingPageAtom,
} from '../../state/editing/atoms.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useOperation } from '../../state/reads/use-operation.ts';
import { hoverAtom, pointerModeAtom } from '../../state/selection.ts';
import { Spinner } from '../../ui/feedback.tsx';
import { NodeInserters } from './NodeInserters.tsx';
import './section-layer.css';

/** A "+" around the section and the component last pointed at, and a veil over sections still being added. */
export function SectionLayer() {
  const sections = useAtomValue(restingPageAtom)?.sections ?? [];
  const assets = useAtomValue(restingAssetsAtom);
  const isSelecting = useAtomValue(pointerModeAtom) === 'select';
  const isLive = useAtomValue(modeAtom) === 'live';
  const { permitted } = useOperation('saveEdits');

  // Reaching for a "+" takes the pointer off the page, so the section has to be remembered.
  const hovered = useAtomValue(hoverAtom);
  const [remembered, remember] = useState(hovered);
  if (hovered && hovered !== remembered) remember(hovered);
  const index = sections.findIndex(
    ({ id, owner }) => id === remembered?.section && owner === (remembered.owner ?? owner),
  );
  const current = sections[index];

  return (
    <>
      {current && isSelecting && permitted && <Inserters section={current} index={index} />}
      {isSelecting && permitted && <NodeInserters />}
      {sections
        .filter(({ id }) => isLive && assets.get(id)?.version === 0)
        .map((section) => (
          <Veil key={`${section.owner}/${section.id}`} section={section} />
        ))}
    </>
  );
}

function Inserters({ section, index }: { section: ComposedSection; index: number }) {
  const [box] = useBoxes({ section: section.id, node: section.tree.id, owner: section.owner });
  if (!box) return null;
  const { left, width, top, height } = box;
  return (
    <>
      <Inserter
        label={`Add a section before ${section.title}`}
        gap={index}
        style={{ left, width, top }}
      />
      <Inserter
        label={`Add a section after ${section.title}`}
        gap={index + 1}
        style={{ left, width, top: top + height }}
      />
    </>
  );
}

function Inserter({ label, gap, style }: { label: string; gap: number; style: object }) {
  const plan = useAtomValue(planAtom);
  const assets = useAtomValue(restingAssetsAtom);
  const open = useSetAtom(openPanelAtom);
  // Working out the place composes the page several times, so it waits until someone wants to know.
  const [isWanted, setWanted] = useState(false);
  const place = useMemo(
    () => (isWanted && plan ? placeForGap(plan, assets, gap) : undefined),
    [isWanted, plan, assets, gap],
  );

  function add() {
    const at = plan && placeForGap(plan, assets, gap);
    if (at) open('add-components', { page: at.asset, before: at.before });
  }

  return (
    <div className="inserter" style={style}>
      <button
        type="button"
        aria-label={label}
        data-tooltip={place ? `Add a section to the ${LEVEL_NAMES[place.level]}` : label}
        onPointerEnter={() => setWanted(true)}
        onPointerLeave={() => setWanted(false)}
        onClick={add}
      >
        <Plus aria-hidden />
      </button>
    </div>
  );
}

function Veil({ section }: { section: ComposedSection }) {
  const [box] = useBoxes({ section: section.id, node: section.tree.id });
  if (!box) return null;
  return (
    <div className="section-veil" style={box}>
      <span className="row">
        <Spinner /> Adding {section.title}
      </span>
    </div>
  );
}
