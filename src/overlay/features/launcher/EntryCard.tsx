import { useSetAtom } from 'jotai';
import { ExternalLink, Info, Lock } from 'lucide-react';
import { RequestBadge } from '../../shared/admin/RequestBadge.tsx';
import { lockReason, RequestAccessButton } from '../../shared/PermissionLock.tsx';
import { openPanelAtom } from '../../state/panels.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { EntryLink } from './EntryLink.tsx';
import { findDeadEnd } from './entries.ts';
import type { OfferedEntry } from './use-entries.ts';

export function EntryCard({ entry }: { entry: OfferedEntry }) {
  const open = useSetAtom(openPanelAtom);
  const { id, group, title, subtitle, description, url, deprecated, lock } = entry;
  const deadEnd = findDeadEnd(entry);

  return (
    <li className="tool-card" aria-label={title} data-closed={Boolean(lock || deadEnd)}>
      <div className="row">
        {lock && <Lock role="img" aria-label={lockReason(lock.needs)} />}
        <EntryLink entry={entry} className="tool-title truncate">
          {title}
        </EntryLink>
        {url && !lock && <ExternalLink className="muted" aria-hidden />}
        {deprecated && <Badge tone="warning">Deprecated</Badge>}
        <span className="grow" />
        <IconButton
          icon={Info}
          label={`Details of ${title}`}
          onClick={() => open('area', { group, item: id })}
        />
      </div>
      <p className="small grow">{description}</p>
      <div className="row">
        <span className="muted small grow truncate">{deadEnd ?? subtitle}</span>
        {lock && !deadEnd && (
          <>
            <RequestBadge toolId={id} app={lock.app} />
            <RequestAccessButton {...lock} />
          </>
        )}
      </div>
    </li>
  );
}
