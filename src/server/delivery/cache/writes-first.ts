import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';

/** How many reads go on in one turn of the event loop. */
const READS_IN_A_TURN = 25;
/** How long reads stand back for one write, or for a run of them. */
const LONGEST_PAUSE_MS = 50;

/**
 * A save takes some twenty turns of the event loop, and each would otherwise wait for every pupil of a
 * class to be answered. So reads go on a few at a time, and stand back briefly while a write runs.
 */
export class WritesFirst {
  readonly #writes = new Set<Promise<unknown>>();
  /** The last group of reads in the line. */
  #last = { size: READS_IN_A_TURN, turn: Promise.resolve() };
  #mayPauseAt = 0;

  async write<Result>(writing: Promise<Result>): Promise<Result> {
    this.#writes.add(writing);
    return writing.finally(() => this.#writes.delete(writing));
  }

  /** Resolves when a read may go on. */
  read(): Promise<void> {
    if (this.#last.size >= READS_IN_A_TURN) {
      const group = { size: 0, turn: this.#last.turn.then(() => this.#giveWay()) };
      group.turn.then(() => (group.size = READS_IN_A_TURN));
      this.#last = group;
    }
    this.#last.size++;
    return this.#last.turn;
  }

  async #giveWay() {
    await nextTurn();
    if (this.#writes.size === 0 || performance.now() < this.#mayPauseAt) return;
    const start = performance.now();
    await Promise.race([Promise.allSettled(this.#writes), pause(LONGEST_PAUSE_MS)]);
    // However many editors save, reads get at least half of the time.
    this.#mayPauseAt = 2 * performance.now() - start;
  }
}
