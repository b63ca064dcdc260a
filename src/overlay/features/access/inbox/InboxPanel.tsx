import { useState } from 'react';
import { AdminHeader } from '../../../shared/admin/AdminHeader.tsx';
import { PanelBody, PanelHead } from '../../../ui/PanelLayout.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { Grants } from './Grants.tsx';
import { History } from './History.tsx';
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
