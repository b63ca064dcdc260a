/**
 * What becomes of an edit. In `live` it is saved at once. In `draft` it waits to be published with
 * the others. In `preview` it is only shown.
 */
export type Mode = 'live' | 'draft' | 'preview';

export const MODES: readonly Mode[] = ['live', 'draft', 'preview'];

export interface EditingOptions {
  /** The mode in which a tab starts. `live` by default. */
  mode?: Mode;
}
