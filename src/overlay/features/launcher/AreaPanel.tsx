import { HelpPage } from '../../shared/help/HelpPage.tsx';
import { PermissionLock } from '../../shared/PermissionLock.tsx';
import { Empty, Notice } from '../../ui/feedback.tsx';
import { PanelBody, PanelFoot } from '../../ui/PanelLayout.tsx';
import { EntryLink } from './EntryLink.tsx';
import { findDeadEnd } from './entries.ts';
import { useEntries } from './use-entries.ts';

/** The help page of one of the launcher's tools, and the way to the tool or to asking for it. */
export default function AreaPanel({ group = '', item = '' }: { group?: string; item?: string }) {
  const entry = useEntries().find(({ id }) => id === item);
  const deadEnd = entry && findDeadEnd(entry);
  return (
    <>
      <PanelBody>
        {entry?.lock && <PermissionLock {...entry.lock} />}
        {deadEnd && <Notice tone="neutral">{deadEnd}.</Notice>}
        {entry?.info && <Notice>{entry.info}</Notice>}
        <HelpPage
          path={`/${group}/${item}`}
          missing={<Empty message="No details for this tool yet." />}
        />
      </PanelBody>
      {entry && !entry.lock && !deadEnd && (
        <PanelFoot>
          <EntryLink entry={entry} className="button">
            <span className="truncate">Open {entry.title}</span>
          </EntryLink>
        </PanelFoot>
      )}
    </>
  );
}
