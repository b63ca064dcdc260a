import { atom } from 'jotai';

/** The name of the token whose users are outlined on the page. */
export const outlinedTokenAtom = atom<string | undefined>(undefined);
