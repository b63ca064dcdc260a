import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Time } from '../../ui/Time.tsx';
import type { Burst, Span } from './bursts.ts';
import { shownFields, titleOfField } from './fields.ts';

interface BurstRowProps {
  burst: Burst;
  isCurrent: boolean;
  onView(span: Span): void;
}

/** One entry of a history. A burst shows as its newest version, and opens to each of them. */
export function BurstRow({ burst, isCurrent, onView }: BurstRowProps) {
  const [isOpen, setOpen] = useState(false);
  const [{ version, affected_fields, user, create_date_utc }] = burst;
  const fields = shownFields(affected_fields).map(titleOfField);
  const count = fields.length > 1 ? `${fields.length} fields updated` : 'Updated';

  return (
    <ListRow
      className="list-row version-row"
      aria-label={`v${version}`}
      title={
        <>
          <span className="muted">v{version}</span> {fields[0] ?? (version === 0 && 'Created')}
        </>
      }
      detail={
        <>
          {user.full_name} · <Time iso={create_date_utc} />
        </>
      }
      actions={
        <>
          {isCurrent && <Badge tone="success">Current</Badge>}
          {burst.length > 1 && (
            <Button
              look="quiet"
              icon={isOpen ? ChevronDown : ChevronRight}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {burst.length} saves
            </Button>
          )}
        </>
      }
    >
      <div className="row">
        <Popover
          label={`Fields of v${version}`}
          trigger={(props) => (
            <Button look="quiet" {...props}>
              {count}
            </Button>
          )}
        >
          <ul>
            {fields.map((field) => (
              <li key={field}>{field}</li>
            ))}
          </ul>
          {fields.length === 0 && 'No fields are listed.'}
        </Popover>
        <span className="grow" />
        <Button onClick={() => onView({ first: burst.at(-1)?.version ?? version, last: version })}>
          View / Revert Changes
        </Button>
      </div>
      {isOpen && (
        <List label={`Saves up to v${version}`}>
          {burst.map((save, index) => (
            <BurstRow
              key={save.version}
              burst={[save]}
              isCurrent={isCurrent && index === 0}
              onView={onView}
            />
          ))}
        </List>
      )}
    </ListRow>
  );
}
