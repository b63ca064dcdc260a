import type { Step } from '../../model/index.ts';

const MAX_STEPS = 500;

export type Direction = 'undo' | 'redo';

/** The steps that can be taken back in each direction, the next one last. */
export class UndoHistory {
  #stacks: Record<Direction, Step[]> = { undo: [], redo: [] };

  next(direction: Direction): Step | undefined {
    return this.#stacks[direction].at(-1);
  }

  /** Notes a new step, or a grown one in its own place. There is then nothing to redo. */
  record(step: Step) {
    this.forget([step]);
    this.#stacks = { undo: [...this.#stacks.undo, step].slice(-MAX_STEPS), redo: [] };
  }

  /** Notes that `inverse` has taken back the next step, and can itself be taken back. */
  recordInverse(direction: Direction, inverse: Step) {
    this.#stacks[direction].pop();
    this.#stacks[direction === 'undo' ? 'redo' : 'undo'].push(inverse);
  }

  /** Follows a step whose edits have been recorded anew. */
  update(step: Step) {
    this.#change((steps) => steps.map((other) => (other.id === step.id ? step : other)));
  }

  forget(gone: readonly Step[]) {
    this.#change((steps) => steps.filter(({ id }) => !gone.some((step) => step.id === id)));
  }

  clear() {
    this.#change(() => []);
  }

  #change(change: (steps: Step[]) => Step[]) {
    this.#stacks = { undo: change(this.#stacks.undo), redo: change(this.#stacks.redo) };
  }
}
