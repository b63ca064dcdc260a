import { atom } from 'jotai';
import type { Place } from '../../model/index.ts';

/** Where Paste Subtree was asked to paste. Opened with none, it goes by the page and the selection. */
export const pastePlaceAtom = atom<Place | undefined>(undefined);
