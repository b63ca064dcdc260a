import { useAtomValue, useSetAtom } from 'jotai';
import { ExternalLink, ListTree, Tag } from 'lucide-react';
import { slotsOf } from '../../../model/index.ts';
import { CommandButton } from '../../shared/CommandButton.tsx';
import { useAtlas } from '../../shared/use-atlas.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { Subject } from '../../state/manifest.ts';
import { propertyViewAtom } from '../../state/selection.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { PanelFoot } from '../../ui/PanelLayout.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { useWriteLock } from './use-write-lock.ts';

const LABEL_TITLE = 'Label and colour';

const loadLabelForm = () => import('./NodeLabelForm.tsx');

/**
 * The sub-actions bar. A nested node is in tree edit mode: it is moved and deleted from its parent's
 * slots, the outline or the canvas, and has a way to its own slots instead.
 */
export function NodeActions({ subject }: { subject: Subject }) {
  const { section, node, location, definition } = subject;
  const showView = useSetAtom(propertyViewAtom);
  const hasSlots = slotsOf(useAtomValue(catalogueAtom), node).length > 0;
  const { enabled, disabled, hint } = useWriteLock();
  const { open, ...atlasLock } = useAtlas();
  const isNested = location.parent !== undefined;

  return (
    <PanelFoot>
      {!isNested && <CommandButton id="move-up" />}
      {!isNested && <CommandButton id="move-down" />}
      {isNested && hasSlots && definition?.kind !== 'row' && (
        <IconButton icon={ListTree} label="Edit Slots" onClick={() => showView('slots')} />
      )}
      <IconButton
        icon={ExternalLink}
        label="Edit in the page editor"
        {...atlasLock}
        onClick={() => open('asset', section.id)}
      />
      <CommandButton id="section-history" />
      {!isNested && <CommandButton id="node-notes" />}
      <CommandButton id="duplicate" />
      {!isNested && <CommandButton id="delete" />}
      <span className="grow" />
      {enabled && (
        <Popover
          key={`${section.id}/${node.id}`}
          label={LABEL_TITLE}
          placement="top-end"
          trigger={(props) => (
            <IconButton icon={Tag} label={LABEL_TITLE} disabled={disabled} hint={hint} {...props} />
          )}
        >
          <Lazy load={loadLabelForm} props={{ subject }} />
        </Popover>
      )}
    </PanelFoot>
  );
}
