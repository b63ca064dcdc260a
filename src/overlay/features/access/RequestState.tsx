import type { AccessRequest } from '../../../api/operations/access.ts';
import { StatusBadge } from '../../shared/admin/RequestBadge.tsx';
import { Time } from '../../ui/Time.tsx';
import { Note } from './Note.tsx';

const HEADINGS: Record<AccessRequest['status'], string> = {
  pending: 'Request Sent',
  approved: 'Request Approved',
  denied: 'Request Denied',
  revoked: 'Access Revoked',
};

/** Where a request stands, as its requester sees it. */
export function RequestState({ request }: { request: AccessRequest }) {
  const { status, decision, message, request_date } = request;
  const note = decision ? decision.note : message;
  return (
    <div className="access-card stack" role="status">
      <div className="row">
        <strong className="grow">{HEADINGS[status]}</strong>
        <StatusBadge status={status} />
      </div>
      {note && <Note text={note} />}
      <p className="muted small">
        {decision && `${decision.by} · `}
        <Time iso={decision?.date ?? request_date} />
      </p>
      {!decision && <p>The tool unlocks by itself once this is approved.</p>}
    </div>
  );
}
