import { atom } from 'jotai';

/** A file that waits, is on its way, or has failed. One that has arrived leaves the list. */
export interface Upload {
  id: string;
  name: string;
  /** The share that has left the browser. Absent while it waits, and where that cannot be told. */
  sent?: number;
  error?: string;
  /** Absent where the same file would only be refused again. */
  retry?(): void;
  /** Stops it, and takes it off the list. */
  cancel(): void;
}

export const uploadsAtom = atom<Upload[]>([]);

/** Stands among the unsaved panels while files are on their way. */
export const UPLOADS_KEY = 'uploads';
