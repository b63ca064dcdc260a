import { atom } from 'jotai';
import type { Step } from '../../../model/index.ts';

export interface OfferedWork {
  steps: Step[];
  time: number;
  /** Where restoring puts it. A draft that only this browser has becomes a shared one. */
  into: 'live' | 'its draft' | 'a new draft';
  restore(): void;
  discard(): void;
}

/** Work that a closed tab did not get saved, until the user has said what to do with it. */
export const offeredWorkAtom = atom<OfferedWork | undefined>(undefined);
