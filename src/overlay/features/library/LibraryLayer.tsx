import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { previewedNodeAtom } from '../../shared/previewed-node.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { recentOwnerAtom } from '../../state/recent-subtrees.ts';
import { Lazy } from '../../ui/Lazy.tsx';

const loadFrame = () => import('./PreviewFrame.tsx');

/** Frames the entry being previewed. Being always mounted, it also says whose recent list is kept. */
export function LibraryLayer() {
  const user = useRead('readUser', {}).data?.user.id;
  const setOwner = useSetAtom(recentOwnerAtom);
  useEffect(() => setOwner(user), [setOwner, user]);

  const target = useAtomValue(previewedNodeAtom);
  return target ? <Lazy load={loadFrame} props={{ target }} unseen /> : null;
}
