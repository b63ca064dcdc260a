import { useAtomValue } from 'jotai';
import { isPermitted } from '../../../api/index.ts';
import type { Tool } from '../../../api/operations/access.ts';
import type { LauncherEntry } from '../../host/contract.ts';
import { hostAtom } from '../../state/host.ts';
import { type AppId, useAllowance, usePermissions } from '../../state/reads/allowance.tsx';
import { panelsAtom } from '../../state/registry.ts';
import { listEntries } from './entries.ts';

export interface OfferedEntry extends LauncherEntry {
  /** What to ask for, while the entry is locked. */
  lock?: { needs: string[]; tool: Tool; app?: AppId };
}

/** The entries as they stand for this user, less those whose panel the host has switched off. */
export function useEntries(): OfferedEntry[] {
  const { launcher } = useAtomValue(hostAtom).options;
  const panels = useAtomValue(panelsAtom);
  const allowanceFor = useAllowance();
  const held = usePermissions().data?.permissions;

  return listEntries(launcher).flatMap((entry) => {
    const { id, title, panel, permissions = [] } = entry;
    const { enabled, permitted, needs, app } = allowanceFor(
      panel ? panels.get(panel)?.operation : undefined,
    );
    if (!enabled) return [];
    const lacking = [...(!isPermitted(permissions, held) ? permissions : permitted ? [] : needs)];
    if (lacking.length === 0) return entry;
    return { ...entry, lock: { needs: lacking, tool: { id, title, permissions: lacking }, app } };
  });
}
