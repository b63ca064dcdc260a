import { useAtomValue } from 'jotai';
import { useLayoutEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Asset, pathOf, reuse } from '../../../model/index.ts';
import { useBoxes } from '../../canvas/use-boxes.ts';
import { type Box, boxOf } from '../../host/marked-nodes.ts';
import { watchLayout } from '../../host/watch-layout.ts';
import { useHiddenIn } from '../../shared/asset/use-hidden-in.ts';
import { customScopesAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { hiddenNote, useWhyHidden } from '../../state/editing/hidden.ts';
import { useRestingAsset } from '../../state/editing/use-records.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import './hidden-marks.css';

/** Frames the hidden sections, and the links to hidden assets that the page's scopes list. */
export default function HiddenMarks({ sectionIds }: { sectionIds: string[] }) {
  const scopes = useScopes();
  const custom = useAtomValue(customScopesAtom);
  const viewedId = useAtomValue(routeAssetIdAtom);
  const listed = useHiddenIn(
    useMemo(() => custom?.map(({ key }) => scopes[key] ?? null), [custom, scopes]),
  );
  return (
    <>
      {sectionIds.map((id) => (
        <SectionMark key={id} id={id} />
      ))}
      {listed.map((asset) => asset.id !== viewedId && <LinkMark key={asset.id} asset={asset} />)}
    </>
  );
}

function SectionMark({ id }: { id: string }) {
  const section = useRestingAsset(id);
  return (
    <Frames asset={section} boxes={useBoxes({ section: id, node: section?.tree?.id ?? '' })} />
  );
}

/** A host marks no list's items, so they are known by where they lead. */
function LinkMark({ asset }: { asset: Asset }) {
  const [boxes, setBoxes] = useState<Box[]>([]);
  const selector = `[data-section-id] a[href$="${CSS.escape(pathOf(asset))}"]`;

  useLayoutEffect(() => {
    const find = () => [...document.querySelectorAll(selector)];
    let links = find();
    const measure = () => links.flatMap((link) => boxOf(link) ?? []);
    let last = measure();
    setBoxes(last);
    return watchLayout((isRedrawn) => {
      if (isRedrawn) links = find();
      const next = reuse(last, measure());
      if (next !== last) flushSync(() => setBoxes(next));
      last = next;
    });
  }, [selector]);

  return <Frames asset={asset} boxes={boxes} isBrief />;
}

interface FramesProps {
  asset: Asset | undefined;
  boxes: Box[];
  /** For a box that may be too small for the reason. */
  isBrief?: boolean;
}

function Frames({ asset, boxes, isBrief }: FramesProps) {
  const why = useWhyHidden(asset);
  if (!why) return null;
  return boxes.map((box, index) => (
    <div
      // biome-ignore lint/suspicious/noArrayIndexKey: a box has no identity but its place
      key={index}
      className="hidden-mark"
      data-brief={isBrief}
      role="img"
      aria-label={`${asset?.title}. ${hiddenNote(why)}`}
      style={box}
    >
      <span className="truncate">{isBrief ? 'Hidden from pupils' : hiddenNote(why)}</span>
    </div>
  ));
}
