import { useState } from 'react';
import type { App } from '../../../api/index.ts';
import { AdminHeader } from '../../shared/admin/AdminHeader.tsx';
import { isActiveApp } from '../../shared/admin/app-options.ts';
import { PermissionLock, RequestAccessButton } from '../../shared/PermissionLock.tsx';
import { WithRead } from '../../shared/WithRead.tsx';
import { ANY_APP, RecordAppContext, useAllowance } from '../../state/reads/allowance.tsx';
import { Badge, Empty } from '../../ui/feedback.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { AppConfigOverlay } from './AppConfigOverlay.tsx';

/** Lists the apps. Each opens its config as JSON. */
export default function AppConfigPanel() {
  const allowanceFor = useAllowance();
  const { enabled, permitted, needs } = allowanceFor('saveAppConfig', ANY_APP);
  const [shown, show] = useState<App>();
  return (
    <>
      <PanelHead>
        <AdminHeader title="Apps" />
        {enabled && !permitted && <PermissionLock needs={needs} />}
      </PanelHead>
      <PanelBody>
        <WithRead name="listApps" input={{}}>
          {({ apps }) => (
            <>
              {apps.length === 0 && <Empty message="There are no apps yet." />}
              <List label="Apps">
                {apps.map((app) => (
                  <ListRow
                    key={app.id}
                    title={app.display_name}
                    detail={`${app.code} · ${app.id}`}
                    actions={
                      <>
                        {!isActiveApp(app) && <Badge>Inactive</Badge>}
                        {permitted && !allowanceFor('saveAppConfig', app.id).permitted && (
                          <RequestAccessButton needs={needs} app={app.id} />
                        )}
                      </>
                    }
                    onOpen={() => show(app)}
                  />
                ))}
              </List>
            </>
          )}
        </WithRead>
      </PanelBody>
      {shown && (
        <RecordAppContext value={shown.id}>
          <AppConfigOverlay app={shown} onClose={() => show(undefined)} />
        </RecordAppContext>
      )}
    </>
  );
}
