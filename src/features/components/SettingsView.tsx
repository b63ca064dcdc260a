import type { Subject } from '../../state/manifest.ts';
import { NodeForm } from './NodeForm.tsx';

export default function SettingsView({ subject }: { subject: Subject }) {
  return <NodeForm subject={subject} part="settings" schema={subject.definition?.settings} />;
}
