import { atom } from 'jotai';
import type { Step } from '../../../model/index.ts';

/** Work that a closed tab did not get saved, until the user has said what to do with it. */
export const offeredWorkAtom = atom<
  { steps: Step[]; time: number; restore(): void; discard(): void } | undefined
>(undefined);
