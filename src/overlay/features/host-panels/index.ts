import { AppWindow } from 'lucide-react';
import type { HostPanel } from '../../host/contract.ts';
import type { Feature } from '../../state/manifest.ts';

const load = () => import('./HostPanelView.tsx');

/** The host's own panels, as a feature. */
export function hostPanels(panels: HostPanel[]): Feature {
  return {
    panels: panels.map(({ key, title, help, side, width }) => ({
      key,
      title,
      help,
      side,
      width,
      icon: AppWindow,
      usesSelection: true,
      load,
    })),
    toolbarItems: panels.filter(({ toolbar = true }) => toolbar).map(({ key }) => key),
  };
}
