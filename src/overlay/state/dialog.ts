import { atom } from 'jotai';
import type { Load } from './manifest.ts';

export interface OpenedDialogProps {
  /** What was typed into its search while its chunk was loading. */
  typed: string;
  onClose(): void;
}

export interface OpenedDialog {
  /** Stands over it until its chunk has loaded. */
  title: string;
  /** Whether it starts with a search, into which people type without waiting. */
  isSearch?: boolean;
  load: Load<OpenedDialogProps>;
}

/** The dialog that a command has opened. */
export const dialogAtom = atom<OpenedDialog | undefined>(undefined);
