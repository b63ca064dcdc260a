import { useSetAtom } from 'jotai';
import type { App } from '../../../api/index.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { reportErrorAtom } from '../../state/toasts.ts';

/** The options of a read that lists media groups: its failure is reported. */
export function useMediaGroupsProblem() {
  const report = useSetAtom(reportErrorAtom);
  return { onError: (cause: Error) => report('Unable to fetch media groups', cause) };
}

/** All of one app's media groups, however many pages the admin list would make of them. */
export function useAppMediaGroups({ sur_id }: App) {
  return useRead('listAppMediaGroups', { surId: sur_id }, useMediaGroupsProblem());
}
