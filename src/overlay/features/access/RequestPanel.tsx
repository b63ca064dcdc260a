import { useSetAtom } from 'jotai';
import { ChevronRight, Lock, LockOpen } from 'lucide-react';
import { useState } from 'react';
import { isPermitted } from '../../../api/index.ts';
import type { AccessRequest, Tool } from '../../../api/operations/access.ts';
import { REQUEST_RULES } from '../../../model/content/access-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { RequestBadge } from '../../shared/admin/RequestBadge.tsx';
import { lockReason } from '../../shared/PermissionLock.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { closePanelAtom, openPanelAtom } from '../../state/panels.ts';
import { usePermissions } from '../../state/reads/allowance.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Failure, Loading, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { PERMISSION_TITLES, toolFor } from './permissions.ts';
import './access.css';
import { StatusBadge } from '../../shared/admin/RequestBadge.tsx';
import { Time } from '../../ui/Time.tsx';
import { Note } from './Note.tsx';

const HEADINGS: Record<AccessRequest['status'], string> = {
  pending: 'Request Sent',
  approved: 'Request Approved',
  denied: 'Request Denied',
  revoked: 'Access Revoked',
};

/** Asks for a `tool`, or for any one of `needs`. With neither, it offers what there is to ask for. */
export default function RequestPanel({ tool, needs }: { tool?: Tool; needs?: string[] }) {
  const subject = tool ?? (needs?.length ? toolFor(needs) : undefined);
  return <PanelBody>{subject ? <ToolRequest tool={subject} /> : <Choices />}</PanelBody>;
}

function Choices() {
  const open = useSetAtom(openPanelAtom);
  return (
    <WithRead name="readPermissions" input={{}}>
      {({ permissions }) => (
        <>
          <List label="Permissions">
            {Object.entries(PERMISSION_TITLES).map(([name, title]) => (
              <ListRow
                key={name}
                lead={
                  isPermitted([name], permissions) ? <LockOpen aria-hidden /> : <Lock aria-hidden />
                }
                title={title}
                detail={isPermitted([name], permissions) ? 'You have access' : lockReason([name])}
                actions={
                  <>
                    <RequestBadge toolId={name} />
                    <ChevronRight aria-hidden />
                  </>
                }
                onOpen={() => open('request-access', { needs: [name] })}
              />
            ))}
          </List>
          <Button onClick={() => open('create')}>Find other tools</Button>
        </>
      )}
    </WithRead>
  );
}

function ToolRequest({ tool }: { tool: Tool }) {
  const close = useSetAtom(closePanelAtom);
  const hasAccess = isPermitted(tool.permissions, usePermissions().data?.permissions);
  const { data, error, isLoading, mutate } = useRead('listOwnAccessRequests', {});
  // All that there is to go by when the backend takes requests but does not list them.
  const [sent, setSent] = useState<AccessRequest>();
  const [isRenewing, setRenewing] = useState(false);
  const request = data?.results.find((candidate) => candidate.tool.id === tool.id) ?? sent;

  function onSent(stored: AccessRequest) {
    setSent(stored);
    setRenewing(false);
  }

  function nextStep() {
    if (hasAccess) {
      const back = <Button onClick={() => close('request-access')}>Done</Button>;
      return (
        <Notice tone="success" icon={LockOpen} action={back}>
          You have access.
        </Notice>
      );
    }
    if (isLoading) return <Loading />;
    if (!request || isRenewing) return <RequestForm {...{ tool, request, onSent }} />;
    return (
      <Button autoFocus={Boolean(sent)} onClick={() => setRenewing(true)}>
        Request Access Again
      </Button>
    );
  }

  return (
    <>
      <hgroup className="access-heading">
        <h3>{tool.title}</h3>
        <p className="muted small">{lockReason(tool.permissions)}</p>
      </hgroup>
      {error && !request && <Failure message={error.message} onRetry={mutate} />}
      {request && (!hasAccess || request.status === 'approved') && (
        <RequestState request={request} />
      )}
      {nextStep()}
    </>
  );
}

interface RequestFormProps {
  tool: Tool;
  /** The one that is being renewed. */
  request: AccessRequest | undefined;
  onSent(request: AccessRequest): void;
}

function RequestForm({ tool, request, onSent }: RequestFormProps) {
  const { run } = useOperation('requestAccess');
  const form = useRecordForm({ message: request?.message ?? '' }, (values) =>
    checkRecord(REQUEST_RULES, values),
  );
  useFocusField(form, 'message');
  return (
    <RecordForm
      inline
      form={form}
      operation="requestAccess"
      action="Request Access"
      onSave={async ({ message }) => onSent((await run({ tool, message })).request)}
    >
      <TextField
        multiline
        form={form}
        name="message"
        label="Message"
        help="Optional. Say what you need it for."
      />
    </RecordForm>
  );
}

/** Where a request stands, as its requester sees it. */
function RequestState({ request }: { request: AccessRequest }) {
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
