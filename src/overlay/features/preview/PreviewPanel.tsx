import { useAtom, useAtomValue, useSetAtom, useStore } from 'jotai';
import { ClipboardCopy, FlaskConical } from 'lucide-react';
import { useEffect } from 'react';
import { copyAtom } from '../../shared/copy.ts';
import { modeAtom } from '../../state/editing/atoms.ts';
import { previewTabAtom } from '../../state/editing/preview-here.ts';
import { hostAtom } from '../../state/host.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { PanelFoot, PanelHead } from '../../ui/PanelLayout.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { CheckTab } from './CheckTab.tsx';
import { ComponentTab } from './ComponentTab.tsx';
import { type Device, deviceAtom } from './device.ts';
import { gatherReport } from './gather-report.ts';
import { writeReport } from './report.ts';
import { ScopesTab } from './ScopesTab.tsx';
import { StressTab } from './StressTab.tsx';
import { useFindings } from './use-findings.ts';
import { describeTrials, useTrials } from './use-trials.ts';

const DEVICES: Device[] = [
  { name: 'Phone', width: 375 },
  { name: 'Tablet', width: 768 },
  { name: 'Desktop', width: 1280 },
];

const WIDTHS = [
  { value: undefined, label: 'Window' },
  ...DEVICES.map((device) => ({ value: device, label: device.name, hint: `${device.width} px` })),
];

const TABS = [
  { key: 'component', title: 'Component' },
  { key: 'stress', title: 'Stress' },
  { key: 'scopes', title: 'Scopes' },
  { key: 'check', title: 'Check' },
];

/** Whatever is being tried goes with the panel, and with the mode. */
export default function PreviewPanel() {
  return <Tools key={useAtomValue(modeAtom)} />;
}

function Tools() {
  const store = useStore();
  const client = useClient();
  const canShow = useAtomValue(hostAtom).options.host !== undefined;
  const copy = useSetAtom(copyAtom);
  const [tab, setTab] = useAtom(previewTabAtom);
  const [device, setDevice] = useAtom(deviceAtom);
  const [trials, setTrials] = useTrials();
  const checking = useFindings();
  const tried = describeTrials(trials);
  useEffect(() => () => setDevice(undefined), [setDevice]);

  async function copyReport() {
    const findings = (!checking.isStale && checking.findings) || (await checking.check());
    copy(
      'the report',
      writeReport({ ...gatherReport(store), trials: tried, findings }, client.lastToken()),
    );
  }

  return (
    <>
      <PanelHead>
        <Segmented label="Width" options={WIDTHS} value={device} onChange={setDevice} />
        {!canShow && !device && tab !== 'check' && (
          <Notice tone="warning">
            This app gives the editor no adapter, so it cannot show what is not saved.
          </Notice>
        )}
      </PanelHead>
      <Tabs label="Tools" tabs={TABS} current={tab} onChange={setTab}>
        {tab === 'component' && <ComponentTab />}
        {tab === 'stress' && <StressTab trials={trials} onChange={setTrials} />}
        {tab === 'scopes' && <ScopesTab trials={trials} onChange={setTrials} />}
        {tab === 'check' && <CheckTab {...checking} />}
      </Tabs>
      {tried.length > 0 && (
        <PanelFoot>
          <div className="grow">
            <Notice
              tone="warning"
              icon={FlaskConical}
              action={<Button onClick={() => setTrials({})}>Reset</Button>}
            >
              {tried.join('. ')}
            </Notice>
          </div>
        </PanelFoot>
      )}
      <PanelFoot>
        <span className="grow" />
        <Button icon={ClipboardCopy} onClick={copyReport}>
          Copy report
        </Button>
      </PanelFoot>
    </>
  );
}
