import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useBoxes } from '../../canvas/use-boxes.ts';
import { useHiddenIn } from '../../shared/asset/use-hidden-in.ts';
import { customScopesAtom, routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { useRestingAsset } from '../../state/editing/use-records.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { HiddenFrames } from './HiddenFrames.tsx';

const loadItemMark = () => import('./HiddenItemMark.tsx');

/** Frames the hidden sections, and the hidden assets that the page's scopes list. */
export default function HiddenMarks({ sectionIds }: { sectionIds: string[] }) {
  const all = useScopes();
  const custom = useAtomValue(customScopesAtom);
  const viewedId = useAtomValue(routeAssetIdAtom);
  const scopes = useMemo(
    () => Object.fromEntries(custom?.map(({ key }) => [key, all[key] ?? null]) ?? []),
    [custom, all],
  );
  const listed = useHiddenIn(useMemo(() => Object.values(scopes), [scopes]));
  return (
    <>
      {sectionIds.map((id) => (
        <SectionMark key={id} id={id} />
      ))}
      {listed.map(
        (asset) =>
          asset.id !== viewedId && (
            <Lazy key={asset.id} unseen load={loadItemMark} props={{ asset, scopes }} />
          ),
      )}
    </>
  );
}

function SectionMark({ id }: { id: string }) {
  const section = useRestingAsset(id);
  return (
    <HiddenFrames
      asset={section}
      boxes={useBoxes({ section: id, node: section?.tree?.id ?? '' })}
    />
  );
}
