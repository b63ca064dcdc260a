import type { User } from '../../api/index.ts';
import type { Db } from '../db/tables.ts';
import { type Entry, insertSubtree } from './write-subtrees.ts';

export interface LibrarySeed {
  /** The library's first subtrees and presets. */
  subtrees?: (Entry & { id: string; creator: User; downloads?: number })[];
}

export async function seedLibrary(db: Db, { subtrees = [] }: LibrarySeed) {
  for (const { id, creator, downloads, ...entry } of subtrees) {
    await insertSubtree(db, id, entry, creator, downloads);
  }
}
