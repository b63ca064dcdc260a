import { useState } from 'react';
import { describeAccessEvent } from '../../../../api/describe-access-event.ts';
import type { Grant } from '../../../../api/operations/access.ts';
import { AdminHeader } from '../../../shared/admin/AdminHeader.tsx';
import { PagedList } from '../../../shared/admin/PagedList.tsx';
import { useListing } from '../../../shared/admin/use-listing.ts';
import { titleOfPermission, withPermissionTitles } from '../../../shared/permissions.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Button } from '../../../ui/Button.tsx';
import { SearchInput } from '../../../ui/inputs.tsx';
import { ListRow } from '../../../ui/List.tsx';
import { PanelBody, PanelHead } from '../../../ui/PanelLayout.tsx';
import { Quote } from '../../../ui/Quote.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { Detail } from '../Detail.tsx';
import { RevokeDialog } from './decisions.tsx';
import { Waiting } from './Waiting.tsx';
import '../access.css';

const VIEWS = { Waiting, Granted: Grants, Record: History };
type ViewName = keyof typeof VIEWS;
const TABS = (Object.keys(VIEWS) as ViewName[]).map((key) => ({ key, title: key }));

export default function InboxPanel() {
  const [current, setCurrent] = useState<ViewName>('Waiting');
  const View = VIEWS[current];
  return (
    <>
      <PanelHead>
        <AdminHeader title="Who may do what" />
      </PanelHead>
      <Tabs<ViewName> label="Access" tabs={TABS} current={current} onChange={setCurrent}>
        <PanelBody>
          <View />
        </PanelBody>
      </Tabs>
    </>
  );
}

function Grants() {
  const { search, setSearch, setPage, query } = useListing();
  const { text, page } = query;
  const read = useRead('listGrants', { text, page }, { keepPreviousData: true });
  const [revoking, setRevoking] = useState<Grant>();

  return (
    <>
      <SearchInput label="Filter by person or permission" value={search} onChange={setSearch} />
      <PagedList
        label="Granted permissions"
        empty={text ? `Nothing matches "${text}".` : 'Nobody has a permission yet.'}
        list={read.data}
        read={read}
        onPage={setPage}
      >
        {(grant) => (
          <ListRow
            key={`${grant.user.id} ${grant.permission} ${grant.app?.id}`}
            title={`${grant.user.full_name} · ${titleOfPermission(grant.permission)}`}
            detail={<Detail app={grant.app} date={grant.granted_date} />}
            actions={<Button onClick={() => setRevoking(grant)}>Revoke</Button>}
          />
        )}
      </PagedList>
      {revoking && <RevokeDialog grant={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function History() {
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
          <p>{withPermissionTitles(describeAccessEvent(event))}</p>
          {event.note && <Quote text={event.note} />}
          <p className="muted small">
            <Detail app={event.app} date={event.date} />
          </p>
        </li>
      )}
    </PagedList>
  );
}
