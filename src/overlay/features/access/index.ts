import { CircleUser, Inbox, KeyRound } from 'lucide-react';
import type { Feature } from '../../state/manifest.ts';
import { togglePanelAtom } from '../../state/panels.ts';
import { DecisionWatcher } from './DecisionWatcher.tsx';
import { InboxCount } from './InboxCount.tsx';

const INBOX = 'access-requests';
const inbox = { title: 'Access Requests', icon: Inbox, operation: 'listAccessRequests' } as const;

export const access: Feature = {
  panels: [
    {
      key: 'request-access',
      title: 'Access to tools',
      icon: KeyRound,
      operation: 'requestAccess',
      load: () => import('./RequestPanel.tsx'),
    },
    {
      key: 'user',
      title: 'Editor Profile',
      menu: 'editor',
      icon: CircleUser,
      load: () => import('./UserPanel.tsx'),
    },
    { ...inbox, key: INBOX, width: 520, load: () => import('./inbox/InboxPanel.tsx') },
  ],
  commands: [
    {
      ...inbox,
      id: INBOX,
      menu: 'editor',
      whenLocked: 'hidden',
      badge: InboxCount,
      run: (store) => store.set(togglePanelAtom, INBOX),
    },
  ],
  canvasLayers: [DecisionWatcher],
};
