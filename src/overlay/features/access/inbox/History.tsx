import { useState } from 'react';
import { describeAccessEvent } from '../../../../api/describe-access-event.ts';
import { PagedList } from '../../../shared/admin/PagedList.tsx';
import { useRead } from '../../../state/reads/use-read.ts';
import { Time } from '../../../ui/Time.tsx';
import { Note } from '../Note.tsx';

export function History() {
  const [page, setPage] = useState(1);
  const read = useRead('listAccessEvents', { page }, { keepPreviousData: true });
  return (
    <PagedList
      label="Record"
      empty="Nobody has asked for access yet."
      list={read.data}
      read={read}
      onPage={setPage}
    >
      {(event) => (
        <li key={event.id} className="access-event stack">
          <p>{describeAccessEvent(event)}</p>
          {event.note && <Note text={event.note} />}
          <p className="muted small">
            <Time iso={event.date} />
          </p>
        </li>
      )}
    </PagedList>
  );
}
