import { useState } from 'react';
import type { AccessRequest } from '../../../../api/operations/access.ts';
import { PagedList } from '../../../shared/admin/PagedList.tsx';
import { toolFor } from '../../../shared/permissions.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Button } from '../../../ui/Button.tsx';
import { ListRow } from '../../../ui/List.tsx';
import { Quote } from '../../../ui/Quote.tsx';
import { Detail } from '../Detail.tsx';
import { ApproveDialog, DenyDialog } from './decisions.tsx';

const DIALOGS = { approve: ApproveDialog, deny: DenyDialog };

export function Waiting() {
  const [page, setPage] = useState(1);
  const [deciding, setDeciding] = useState<{
    verb: keyof typeof DIALOGS;
    request: AccessRequest;
  }>();
  const read = useRead('listAccessRequests', { page }, { keepPreviousData: true });
  const userId = useRead('readUser', {}).data?.user.id;
  const DecisionDialog = deciding && DIALOGS[deciding.verb];

  function drawRequest(request: AccessRequest) {
    const { id, user, tool, app, message, request_date } = request;
    const needs = toolFor(tool.permissions).title;
    const isOwn = user.id === userId;
    return (
      <ListRow
        key={id}
        title={`${user.full_name} · ${tool.title}`}
        detail={
          <>
            {needs !== tool.title && `${needs} · `}
            <Detail app={app} date={request_date} />
          </>
        }
        actions={
          <>
            <Button onClick={() => setDeciding({ verb: 'deny', request })}>Deny</Button>
            <Button
              look="primary"
              disabled={isOwn}
              hint={isOwn ? 'Nobody approves their own request' : undefined}
              onClick={() => setDeciding({ verb: 'approve', request })}
            >
              Approve
            </Button>
          </>
        }
      >
        {message && <Quote text={message} />}
      </ListRow>
    );
  }

  return (
    <>
      <PagedList
        label="Waiting requests"
        empty="No requests are waiting."
        list={read.data}
        read={read}
        onPage={setPage}
      >
        {drawRequest}
      </PagedList>
      {DecisionDialog && (
        <DecisionDialog request={deciding.request} onClose={() => setDeciding(undefined)} />
      )}
    </>
  );
}
