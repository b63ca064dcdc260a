import { useAtomValue, useSetAtom } from 'jotai';
import { MousePointerClick } from 'lucide-react';
import { pageAtom } from '../../editing/atoms.ts';
import { LEVEL_NAMES } from '../../model/index.ts';
import { selectionAtom } from '../../state/selection.ts';
import { Badge, Empty } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';

/** Offers the page's sections, which is also the way in for a host that marks no nodes. */
export function NothingSelected() {
  const sections = useAtomValue(pageAtom)?.sections ?? [];
  const select = useSetAtom(selectionAtom);
  const message =
    sections.length > 0
      ? 'Click anything on the page, or choose a section.'
      : 'There is nothing to edit here.';

  return (
    <PanelBody>
      <Empty icon={MousePointerClick} message={message} />
      <List label="Sections">
        {sections.map(({ id, owner, title, level, tree }) => (
          <ListRow
            key={`${owner}/${id}`}
            title={title}
            actions={<Badge tone={level}>{LEVEL_NAMES[level]}</Badge>}
            onOpen={() => select({ section: id, node: tree.id })}
          />
        ))}
      </List>
    </PanelBody>
  );
}
