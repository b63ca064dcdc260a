import type { Assets, ComposedPage, PagePlan, Step } from '../../model/index.ts';
import type { Conflict } from './conflicts.ts';
import type { Mode } from './mode.ts';

export interface EditorState {
  mode: Mode;
  plan?: PagePlan;
  /** Every asset met so far, with the unconfirmed steps applied. */
  assets: Assets;
  /** What the host should show. */
  page?: ComposedPage;
  pending: readonly Step[];
  /** Whether steps are on their way to the server, or will be without a further word. */
  isSending: boolean;
  failure?: string;
  conflict?: Conflict;
  /** The labels of the steps that undo and redo would take back. */
  undo?: string;
  redo?: string;
  /** Rises when the editor's own choice, not a reply, has changed values under the fields. */
  revision: number;
}

export const EMPTY_STATE: EditorState = {
  mode: 'live',
  assets: new Map(),
  pending: [],
  isSending: false,
  revision: 0,
};
