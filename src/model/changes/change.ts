import type { Catalogue } from '../components/catalogue.ts';

/** One difference, as a person would tell it. */
export interface Change {
  kind: 'added' | 'removed' | 'moved' | 'changed';
  subject: string;
  detail?: string;
  /** For a changed value, both states in words. */
  from?: string;
  to?: string;
  /** The id of the asset that changed. A theme's change has none. */
  asset?: string;
  /** The node that it is about, or the root of the section that it is about. */
  at?: { section: string; node: string };
}

/** Puts names to ids. */
export interface Names {
  catalogue: Catalogue | undefined;
  asset(id: string): string;
  mediaGroup(id: string): string;
  status(id: number): string;
}
