import { useAtomValue } from 'jotai';
import type { App } from '../../api/index.ts';
import { hostAtom } from '../state/host.ts';

/** Which of the backend's apps the overlay lies over. */
export function useCurrentApp(apps: App[] | undefined): App | undefined {
  const appId = useAtomValue(hostAtom).options.app;
  return apps?.find(({ id }) => !appId || id === appId);
}
