import { useAtomValue, useSetAtom } from 'jotai';
import { Braces, ExternalLink, Hash, Layers } from 'lucide-react';
import { useState } from 'react';
import {
  type Asset,
  type Item,
  isOutlet,
  LEVEL_NAMES,
  placeInLevel,
} from '../../../model/index.ts';
import { JsonOverlay } from '../../forms/json/JsonOverlay.tsx';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { copyAtom } from '../../shared/copy.ts';
import { useAtlas } from '../../shared/use-atlas.ts';
import { moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { usePageSources } from '../../state/editing/use-page-sources.ts';
import { Badge } from '../../ui/feedback.tsx';
import type { MenuItem } from '../../ui/Menu.tsx';
import { ItemRow } from './ItemRow.tsx';
import { presentLevelsAtom } from './levels.ts';
import { useWriteLock } from './use-write-lock.ts';

/** One of a page's sections, or its outlet. */
export function SectionRow({ item }: { item: Item }) {
  const section = useAtomValue(assetsAtom).get(item.id);
  const copy = useSetAtom(copyAtom);
  const { open, ...atlasLock } = useAtlas();
  const levelMoves = useLevelMoves(item);
  const [isViewing, setViewing] = useState(false);

  if (!section) return <ItemRow item={item} node={null} detail="This section was not found" />;
  if (isOutlet(section)) {
    return <ItemRow item={item} node={null} detail="The levels inside this one go here" />;
  }

  const { id, title, tree } = section;
  return (
    <ItemRow
      item={item}
      node={tree}
      badges={<SectionBadges section={section} />}
      options={(arranging) => [
        { label: 'View Data', icon: Braces, run: () => setViewing(true) },
        ...arranging,
        ...levelMoves,
        { label: 'Copy id', icon: Hash, run: () => copy('the id', id) },
        { label: 'Edit in Atlas', icon: ExternalLink, ...atlasLock, run: () => open('asset', id) },
      ]}
    >
      {isViewing && (
        <JsonOverlay
          title={title}
          subtitle={id}
          value={section}
          onClose={() => setViewing(false)}
        />
      )}
    </ItemRow>
  );
}

function SectionBadges({ section }: { section: Asset }) {
  const { id, version } = section;
  const listings = usePageSources().data?.reach[id];
  return (
    <>
      {version === 0 && <Badge tone="warning">Pending</Badge>}
      <HiddenBadge asset={section} />
      {listings && (
        <span className="row" data-tooltip={`${listings} pages list this section`}>
          <Badge tone="info">Shared</Badge>
        </span>
      )}
    </>
  );
}

function useLevelMoves(item: Item): MenuItem[] {
  const levels = useAtomValue(presentLevelsAtom);
  const assets = useAtomValue(assetsAtom);
  const move = useSetAtom(moveItemAtom);
  const { enabled, disabled } = useWriteLock();
  return levels
    .filter(({ page }) => enabled && page.id !== item.list.asset)
    .map(({ level, page }) => ({
      label: `Move to ${LEVEL_NAMES[level]}`,
      icon: Layers,
      disabled,
      run: () => move(item, placeInLevel(assets, page.id)),
    }));
}
