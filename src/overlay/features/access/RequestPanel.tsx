import { useAtomValue, useSetAtom } from 'jotai';
import { ChevronRight, Lock, LockOpen } from 'lucide-react';
import { useState } from 'react';
import { type App, isPermitted } from '../../../api/index.ts';
import type { AccessRequest, Tool } from '../../../api/operations/access.ts';
import { PERMISSION_TITLES } from '../../../api/permission-titles.ts';
import { REQUEST_RULES } from '../../../model/content/access-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { SelectField, TextField } from '../../forms/record-form/fields.tsx';
import { RecordForm } from '../../forms/record-form/RecordForm.tsx';
import { useFocusField, useRecordForm } from '../../forms/record-form/use-record-form.ts';
import { nameOfApp } from '../../shared/admin/app-options.ts';
import { findRequest, RequestBadge, StatusBadge } from '../../shared/admin/RequestBadge.tsx';
import { lockReason, useLockReason } from '../../shared/PermissionLock.tsx';
import { toolFor } from '../../shared/permissions.ts';
import { WithRead } from '../../shared/WithRead.tsx';
import { hostAtom } from '../../state/host.ts';
import { closePanelAtom, openPanelAtom } from '../../state/panels.ts';
import type { AppId } from '../../state/reads/allowance.tsx';
import { useOperation } from '../../state/reads/use-operation.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Failure, Loading, Notice } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { Quote } from '../../ui/Quote.tsx';
import { Detail } from './Detail.tsx';
import './access.css';

const HEADINGS: Record<AccessRequest['status'], string> = {
  pending: 'Request Sent',
  approved: 'Request Approved',
  denied: 'Request Denied',
  revoked: 'Access Revoked',
};

interface RequestPanelProps {
  tool?: Tool;
  needs?: string[];
  /** The app being edited by default. */
  app?: AppId;
}

/** Asks for a `tool`, or for any one of `needs`. With neither, it offers what there is to ask for. */
export default function RequestPanel({ tool, needs, app }: RequestPanelProps) {
  const subject = tool ?? (needs?.length ? toolFor(needs) : undefined);
  const { data, isLoading } = useRead('listApps', {});
  const named = useAtomValue(hostAtom).options.app;
  const edited = named ?? data?.apps[0]?.id ?? null;
  const place = { app: app === undefined ? edited : app, apps: data?.apps ?? [] };
  if (isLoading) return <Loading />;
  return (
    <PanelBody>
      {subject ? <ToolRequest tool={subject} {...place} /> : <Choices app={place.app} />}
    </PanelBody>
  );
}

function Choices({ app }: { app: AppId }) {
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
                  isPermitted([name], permissions, app) ? (
                    <LockOpen aria-hidden />
                  ) : (
                    <Lock aria-hidden />
                  )
                }
                title={title}
                detail={
                  isPermitted([name], permissions, app) ? 'You have access' : lockReason([name])
                }
                actions={
                  <>
                    <RequestBadge toolId={name} app={app} />
                    <ChevronRight aria-hidden />
                  </>
                }
                onOpen={() => open('request-access', { needs: [name], app })}
              />
            ))}
          </List>
          <Button onClick={() => open('create')}>Find other tools</Button>
        </>
      )}
    </WithRead>
  );
}

interface ToolRequestProps {
  tool: Tool;
  /** Where it is wanted. */
  app: AppId;
  apps: App[];
}

function ToolRequest({ tool, app, apps }: ToolRequestProps) {
  const close = useSetAtom(closePanelAtom);
  const held = useRead('readPermissions', {}).data?.permissions;
  const hasAccess = isPermitted(tool.permissions, held, app);
  const reason = useLockReason({ needs: tool.permissions, app });
  const { data, error, isLoading, mutate } = useRead('listOwnAccessRequests', {});
  // All that there is to go by when the backend takes requests but does not list them.
  const [sent, setSent] = useState<AccessRequest>();
  const [isRenewing, setRenewing] = useState(false);
  const request = findRequest(data?.results, tool.id, app) ?? sent;

  function onSent(stored: AccessRequest) {
    setSent(stored);
    // A first request may show before it is heard of here, and its renewal be under way by then.
    if (isRenewing) setRenewing(false);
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
    if (!request || isRenewing) return <RequestForm {...{ tool, app, apps, request, onSent }} />;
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
        <p className="muted small">{reason}</p>
      </hgroup>
      {error && !request && <Failure message={error.message} onRetry={mutate} />}
      {request && (!hasAccess || request.status === 'approved') && (
        <RequestState request={request} />
      )}
      {nextStep()}
    </>
  );
}

interface RequestFormProps extends ToolRequestProps {
  /** The one that is being renewed. */
  request: AccessRequest | undefined;
  onSent(request: AccessRequest): void;
}

function RequestForm({ tool, app, apps, request, onSent }: RequestFormProps) {
  const { run } = useOperation('requestAccess');
  const form = useRecordForm({ message: request?.message ?? '', app: app ?? '' }, (values) =>
    checkRecord(REQUEST_RULES, values),
  );
  useFocusField(form, 'message');
  const options = [
    ...(app === null ? [] : [{ value: app, label: nameOfApp(apps, app) }]),
    { value: '', label: 'All apps' },
  ];

  async function send({ message, app: chosen }: { message: string; app: string }) {
    onSent((await run({ tool, message, app: chosen || undefined })).request);
  }

  return (
    <RecordForm inline form={form} operation="requestAccess" action="Request Access" onSave={send}>
      {apps.length > 1 && (
        <SelectField form={form} name="app" label="Needed in" options={options} />
      )}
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
      {note && <Quote text={note} />}
      <p className="muted small">
        {decision && `${decision.by} · `}
        <Detail app={request.app} date={decision?.date ?? request_date} />
      </p>
      {!decision && <p>The tool unlocks by itself once this is approved.</p>}
    </div>
  );
}
