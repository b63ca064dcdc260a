import { useAtomValue } from 'jotai';
import type { Draft } from '../../../api/operations/drafts.ts';
import { draftIdAtom } from '../../state/editing/atoms.ts';
import { useDrafts } from '../../state/editing/modes.ts';
import { hostAtom } from '../../state/host.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { newsFor } from './news.ts';

const loadInDraft = () => import('./InDraft.tsx');
const loadNews = () => import('./NewsToasts.tsx');

/** Loads what being in a draft takes, and what tells of drafts that wait for the user, once there is need. */
export function DraftLayer() {
  const id = useAtomValue(draftIdAtom);
  const user = useRead('readUser', {}, { revalidateIfStale: false }).data?.user.id;
  const { since } = useAtomValue(hostAtom);
  // Older news is marked in the mode menu. A release that has not happened is worth an interruption.
  const isUrgent = ({ last_event: { action, date } }: Draft) =>
    action === 'stopped' || Date.parse(date) > since;
  const drafts =
    useDrafts().data?.drafts.filter((draft) => newsFor(draft, user) && isUrgent(draft)) ?? [];
  return (
    <>
      {id && <Lazy unseen load={loadInDraft} props={{ id }} />}
      {drafts.length > 0 && <Lazy unseen load={loadNews} props={{ drafts }} />}
    </>
  );
}
