import { useSetAtom } from 'jotai';
import { KeyRound, Users } from 'lucide-react';
import { useState } from 'react';
import { appsPermitted } from '../../../api/index.ts';
import { nameOfApp } from '../../shared/admin/app-options.ts';
import { StatusBadge } from '../../shared/admin/RequestBadge.tsx';
import { titleOfPermission } from '../../shared/permissions.ts';
import { ReplyPager } from '../../shared/ReplyPager.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Button } from '../../ui/Button.tsx';
import { Badge } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { Detail } from './Detail.tsx';
import './access.css';

export default function UserPanel() {
  const open = useSetAtom(openPanelAtom);
  return (
    <PanelBody>
      <WithRead name="readUser" input={{}}>
        {({ user }) => (
          <hgroup className="access-heading">
            <h3>{user.full_name}</h3>
            <p className="muted small">{user.username}</p>
          </hgroup>
        )}
      </WithRead>
      <Heading>Teams</Heading>
      <Teams />
      <Heading>Permissions</Heading>
      <Permissions />
      <div>
        <Button icon={KeyRound} onClick={() => open('request-access')}>
          Request Access
        </Button>
      </div>
      <Requests />
    </PanelBody>
  );
}

function Heading({ children }: { children: string }) {
  return (
    <h4 className="panel-divider">
      <strong>{children}</strong>
    </h4>
  );
}

function Teams() {
  const [page, setPage] = useState<number>();
  return (
    <WithRead name="listUserGroups" input={{ page }}>
      {({ results, pagination }) =>
        results.length === 0 ? (
          <p className="muted">You are not yet associated with any teams.</p>
        ) : (
          <>
            <List label="Teams">
              {results.map(({ id, name, description, team, is_system_defined }) => (
                <ListRow
                  key={id}
                  lead={<Users aria-hidden />}
                  title={team ? `${team.name} · ${name}` : name}
                  detail={description}
                  actions={is_system_defined && <Badge>System</Badge>}
                />
              ))}
            </List>
            <ReplyPager pagination={pagination} onChange={setPage} />
          </>
        )
      }
    </WithRead>
  );
}

function Permissions() {
  const apps = useRead('listApps', {}).data?.apps;
  const reach = (ids: string[] | undefined) =>
    ids
      ? `Only in ${ids.map((id) => nameOfApp(apps, id)).join(', ')}`
      : apps && apps.length > 1 && 'All apps';
  return (
    <WithRead name="readPermissions" input={{}}>
      {({ permissions }) =>
        Object.keys(permissions).length === 0 ? (
          <p className="muted">You do not yet have any permissions.</p>
        ) : (
          <List label="Permissions">
            {Object.keys(permissions).map((name) => (
              <ListRow
                key={name}
                lead={<KeyRound aria-hidden />}
                title={titleOfPermission(name)}
                detail={[
                  reach(appsPermitted([name], permissions)),
                  titleOfPermission(name) !== name && name,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              />
            ))}
          </List>
        )
      }
    </WithRead>
  );
}

function Requests() {
  const open = useSetAtom(openPanelAtom);
  const [page, setPage] = useState<number>();
  const { data } = useRead('listOwnAccessRequests', page ? { page } : {}, {
    keepPreviousData: true,
  });
  if (!data?.results.length) return null;
  return (
    <>
      <Heading>Requests</Heading>
      <List label="Requests">
        {data.results.map(({ id, tool, app, status, request_date }) => (
          <ListRow
            key={id}
            title={tool.title}
            detail={<Detail app={app} date={request_date} />}
            actions={<StatusBadge status={status} />}
            onOpen={() =>
              open('request-access', { tool, ...(app !== undefined && { app: app?.id ?? null }) })
            }
          />
        ))}
      </List>
      <ReplyPager pagination={data.pagination} onChange={setPage} />
    </>
  );
}
