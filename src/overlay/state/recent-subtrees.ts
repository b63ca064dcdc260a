// Each user's list of the subtrees that they last copied or imported in this browser.

import { atom } from 'jotai';
import { isEqual, type NodeSketch, readNodes } from '../../model/index.ts';
import { takeNote } from './editing/carrying.ts';

const MAX_RECENT_SUBTREES = 20;
/** In characters of JSON. The journal of unsaved work shares this storage, and needs the room more. */
const MAX_STORED_LENGTH = 500_000;

export interface RecentSubtree {
  title: string;
  nodes: NodeSketch[];
}

/** The id of the user whose list it is, once that is known. */
export const recentOwnerAtom = atom<string | undefined>(undefined);

const keyOf = (user: string) => `acetate:recent-subtrees:${user}`;

/** The newest first. Whatever in storage cannot be read is left out. */
export function readRecentSubtrees(user: string | undefined): RecentSubtree[] {
  try {
    const stored: RecentSubtree[] = JSON.parse((user && localStorage.getItem(keyOf(user))) || '[]');
    return stored.filter(
      ({ title, nodes }) =>
        typeof title === 'string' && Array.isArray(nodes) && 'nodes' in readNodes(nodes),
    );
  } catch {
    return [];
  }
}

export const rememberSubtreeAtom = atom(null, (get, _set, entry: RecentSubtree) => {
  const user = get(recentOwnerAtom);
  const fits = (list: RecentSubtree[]) => JSON.stringify(list).length <= MAX_STORED_LENGTH;
  if (!user || !fits([entry])) return;

  const earlier = readRecentSubtrees(user);
  const bare = ({ nodes }: RecentSubtree) => nodes.map((node) => takeNote(node).node);
  const twin = earlier.find((other) => isEqual(bare(other), bare(entry)));
  const list = [
    { ...entry, title: twin?.title ?? entry.title },
    ...earlier.filter((other) => other !== twin),
  ].slice(0, MAX_RECENT_SUBTREES);
  while (!fits(list)) list.pop();
  try {
    localStorage.setItem(keyOf(user), JSON.stringify(list));
  } catch {
    // The list is a convenience: the copy or import itself has worked.
  }
});
