import { atom } from 'jotai';

export interface Device {
  name: string;
  width: number;
}

/** The device at whose width the page is shown, in place of the window's. */
export const deviceAtom = atom<Device | undefined>(undefined);
