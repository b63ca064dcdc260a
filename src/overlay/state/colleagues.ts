import { atom } from 'jotai';
import type { Output } from '../../api/index.ts';

/** Who else is on the page being viewed. */
export const colleaguesAtom = atom<Output<'announcePresence'>['colleagues']>([]);
