import { atom } from 'jotai';
import type { NodeRef } from '../host/marked-nodes.ts';

/** Where a library entry is being shown on the page without having been imported. */
export const previewedNodeAtom = atom<NodeRef | undefined>(undefined);
