import { useAtomValue, useSetAtom } from 'jotai';
import { MousePointerClick } from 'lucide-react';
import { useState } from 'react';
import { LEVEL_NAMES } from '../../../model/index.ts';
import { HiddenBadge } from '../../shared/asset/hidden.tsx';
import { NodeName } from '../../shared/NodeName.tsx';
import { NoPageNotice } from '../../shared/NoPageNotice.tsx';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { nameOfItem } from '../../state/editing/items.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { selectionAtom } from '../../state/selection.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge, Empty } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';

const PER_PAGE = 20;

/** Offers the page's sections, which is also the way in for a host that marks no nodes. */
export default function NothingSelected() {
  const page = useAtomValue(pageAtom);
  const sections = page?.sections ?? [];
  const open = useSetAtom(openPanelAtom);
  const assets = useAtomValue(assetsAtom);
  const select = useSetAtom(selectionAtom);
  const [asked, setAsked] = useState(1);
  const pageCount = Math.ceil(sections.length / PER_PAGE);
  const shown = Math.min(asked, pageCount);
  if (!page) return <NoPageNotice />;

  const message =
    sections.length > 0
      ? 'Click anything on the page, or choose a section.'
      : 'There is nothing to edit here.';

  return (
    <PanelBody>
      <Empty icon={MousePointerClick} message={message}>
        {sections.length === 0 && (
          <Button onClick={() => open('add-components')}>Add a section</Button>
        )}
      </Empty>
      <List label="Sections">
        {sections
          .slice((shown - 1) * PER_PAGE, shown * PER_PAGE)
          .map(({ id, owner, level, tree }) => (
            <ListRow
              key={`${owner}/${id}`}
              title={
                <NodeName node={tree}>
                  {nameOfItem(assets, undefined, { list: { asset: owner }, id })}
                </NodeName>
              }
              actions={
                <>
                  <HiddenBadge asset={assets.get(id)} />
                  <Badge tone={level}>{LEVEL_NAMES[level]}</Badge>
                </>
              }
              onOpen={() => select({ section: id, node: tree.id, owner })}
            />
          ))}
      </List>
      <Pager page={shown} pageCount={pageCount} onChange={setAsked} />
    </PanelBody>
  );
}
