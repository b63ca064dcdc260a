import { atom } from 'jotai';
import type { Point } from '../../ui/follow-pointer.ts';

/** Files that are held over the window, dropped on it or pasted. */
export interface Offer {
  /** None until they are let go. */
  files: File[];
  /** The media type that the first claims to have. */
  type?: string;
  /** What they are over, or what has the focus. */
  target?: Element;
  /** Absent for a paste. */
  point?: Point;
}

export const heldOfferAtom = atom<Offer | undefined>(undefined);

/** What has been dropped or pasted, until the code that takes it has loaded. */
export const offersAtom = atom<Offer[]>([]);
