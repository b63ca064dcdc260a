import { Eye, RotateCcw, Undo2 } from 'lucide-react';
import { Changes } from '../../../shared/diff/ChangeList.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Badge } from '../../../ui/feedback.tsx';
import { ListRow } from '../../../ui/List.tsx';
import { SectionNote } from './SectionNote.tsx';
import { useChanges } from './use-changes.ts';
import type { Entry } from './use-timeline.ts';

const CHANGES_AT_FIRST = 3;
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

interface EntryRowProps {
  entry: Entry;
  otherPages: Record<string, number>;
  isLatest: boolean;
  isShown: boolean;
  whyNotOnPage: string | undefined;
  onShow(): void;
  /** Each is absent where it is not offered. */
  onUndo?(): void;
  onRestore?(): void;
}

/** One change of a page's history, with what can be done about it. */
export function EntryRow({ entry, otherPages, whyNotOnPage, ...row }: EntryRowProps) {
  const { create_date_utc: date, sides } = entry;
  const changes = useChanges(entry);
  const time = CLOCK.format(new Date(date));
  return (
    <ListRow
      className="list-row history-entry"
      aria-label={`Change at ${time}`}
      aria-current={row.isShown}
      title={<time dateTime={date}>{time}</time>}
      actions={
        <>
          {row.isLatest && <Badge tone="success">Latest</Badge>}
          <IconButton
            icon={Eye}
            label="Show on page"
            aria-pressed={row.isShown}
            disabled={Boolean(whyNotOnPage)}
            hint={whyNotOnPage}
            onClick={row.onShow}
          />
        </>
      }
    >
      <Changes
        label="What changed"
        changes={changes}
        limit={CHANGES_AT_FIRST}
        aside={(change) => (
          <SectionNote change={change} assets={sides.after} otherPages={otherPages} />
        )}
      />
      <div className="history-actions row">
        {row.onUndo && (
          <Button look="quiet" icon={Undo2} onClick={row.onUndo}>
            Undo this change
          </Button>
        )}
        {row.onRestore && (
          <Button look="quiet" icon={RotateCcw} onClick={row.onRestore}>
            Restore the page to here
          </Button>
        )}
      </div>
    </ListRow>
  );
}
