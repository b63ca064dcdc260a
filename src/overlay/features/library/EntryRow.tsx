import { useSetAtom } from 'jotai';
import { Eye, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Subtree } from '../../../api/operations/library.ts';
import { PRESET_TAG } from '../../../model/components/subtree-rules.ts';
import type { NodeSketch } from '../../../model/index.ts';
import { useLock } from '../../shared/PermissionLock.tsx';
import { useCopyButton } from '../../shared/use-copy-button.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useAllowance } from '../../state/reads/allowance.tsx';
import { useRead } from '../../state/reads/use-read.ts';
import { rememberSubtreeAtom } from '../../state/recent-subtrees.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { countOf } from '../../ui/count-of.ts';
import { Badge, Notice } from '../../ui/feedback.tsx';
import { ListRow } from '../../ui/List.tsx';
import { NeedsNotice } from './NeedsNotice.tsx';
import { useLogDownload } from './use-log-download.ts';
import './library.css';

interface EntryRowProps {
  entry: Subtree;
  /** The entry's tree, once it has been found sound. */
  nodes: NodeSketch[];
  /** Why it cannot be imported. */
  error: string | undefined;
  isPreviewed: boolean;
  onPreview(isOn: boolean): void;
  /** The buttons that import it. */
  children: ReactNode;
}

/** One result, a subtree or a preset. */
export function EntryRow({ entry, nodes, error, isPreviewed, onPreview, children }: EntryRowProps) {
  const { title, description, tags, root_component, downloads, created_by } = entry;
  const facts = [root_component, created_by, countOf(downloads, 'download')];

  return (
    <ListRow
      aria-label={title}
      data-library-entry
      data-previewed={isPreviewed}
      title={title}
      detail={facts.filter(Boolean).join(' · ')}
      actions={
        <>
          <EditButton entry={entry} />
          <CopyButton entry={entry} nodes={nodes} />
        </>
      }
    >
      <div className="library-entry stack">
        <p>{description}</p>
        <NeedsNotice nodes={nodes} />
        <div className="row">
          <div className="library-tags row grow">
            {tags.map((tag) => tag !== PRESET_TAG && <Badge key={tag}>{tag}</Badge>)}
          </div>
          <Button
            look="quiet"
            icon={Eye}
            aria-pressed={isPreviewed}
            disabled={Boolean(error)}
            onClick={() => onPreview(!isPreviewed)}
          >
            Preview
          </Button>
          {children}
        </div>
        {error && <Notice tone="danger">{error}</Notice>}
      </div>
    </ListRow>
  );
}

function EditButton({ entry: { id, created_id } }: { entry: Subtree }) {
  const user = useRead('readUser', {}).data?.user;
  const allowance = useAllowance()('updateSubtree');
  const openPanel = useSetAtom(openPanelAtom);
  const lock = useLock(allowance);
  const isCreator = user?.id.toLowerCase() === String(created_id).toLowerCase();
  if (!isCreator || !allowance.enabled) return null;
  return (
    <IconButton
      icon={Pencil}
      label="Edit"
      onClick={() => openPanel('edit-subtree', { id })}
      {...lock?.button}
    />
  );
}

function CopyButton({ entry, nodes }: { entry: Subtree; nodes: NodeSketch[] }) {
  const remember = useSetAtom(rememberSubtreeAtom);
  const logDownload = useLogDownload();
  const button = useCopyButton(entry.title, entry.tree, () => {
    if (nodes.length > 0) remember({ title: entry.title, nodes });
    logDownload(entry.id);
  });
  return <IconButton label="Copy" {...button} />;
}
