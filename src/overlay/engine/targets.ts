import type { Step } from '../../model/index.ts';
import { UndoHistory } from './undo-history.ts';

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

/** Where a tab's steps go. All that differs between the modes is behind this. */
export interface SaveTarget {
  readonly mode: Mode;
  readonly history: UndoHistory;
  /** Whether its steps are meant to be stored. If not, leaving it drops them. */
  readonly saves: boolean;
  /** Whether its steps are stored together, so that none may be sent or dropped by itself. */
  readonly isAllOrNothing: boolean;
  /** Whether the step goes with the next request. */
  isOutgoing(step: Step): boolean;
  /** Whether the server may have the step, so that only its inverse can take it back. */
  mayBeStored(step: Step): boolean;
  /** The user has asked for these steps to go. */
  release(steps: readonly Step[]): void;
  /** A request has failed, or a refusal was left unanswered. */
  stall(): void;
}

function live(history: UndoHistory): SaveTarget {
  return {
    mode: 'live',
    history,
    saves: true,
    isAllOrNothing: false,
    isOutgoing: () => true,
    mayBeStored: () => true,
    release() {},
    stall() {},
  };
}

function draft(history: UndoHistory): SaveTarget {
  const released = new Set<string>();
  const everReleased = new Set<string>();
  return {
    mode: 'draft',
    history,
    saves: true,
    isAllOrNothing: true,
    isOutgoing: ({ id }) => released.has(id),
    mayBeStored: ({ id }) => everReleased.has(id),
    release(steps) {
      for (const { id } of steps) {
        released.add(id);
        everReleased.add(id);
      }
    },
    stall: () => released.clear(),
  };
}

function preview(): SaveTarget {
  return {
    mode: 'preview',
    // Its own, so that leaving it leaves no trace.
    history: new UndoHistory(),
    saves: false,
    isAllOrNothing: false,
    isOutgoing: () => false,
    mayBeStored: () => false,
    release() {},
    stall() {},
  };
}

/** A new target for each mode, given the undo history of the tab's saved work. */
export const TARGETS: Record<Mode, (history: UndoHistory) => SaveTarget> = { live, draft, preview };
