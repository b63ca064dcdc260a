import { atom } from 'jotai';
import type { Load } from './manifest.ts';

/** A dialog that a command has opened. `title` stands over it until its chunk has loaded. */
export const dialogAtom = atom<{ title: string; load: Load<{ onClose(): void }> } | undefined>(
  undefined,
);
