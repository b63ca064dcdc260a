import type { Step } from '../../model/index.ts';

/** The forms that are waiting to hear what became of their steps. */
export class Waiters {
  readonly #byStep = new Map<
    string,
    { resolve(isKept: boolean): void; reject(error: Error): void }
  >();

  waitFor({ id }: Step): Promise<boolean> {
    return new Promise((resolve, reject) => this.#byStep.set(id, { resolve, reject }));
  }

  resolve(steps: readonly Step[], isKept: boolean) {
    for (const { id } of steps) {
      this.#byStep.get(id)?.resolve(isKept);
      this.#byStep.delete(id);
    }
  }

  /** Answers those of the steps that someone was waiting for. */
  reject(steps: readonly Step[], error: Error): Step[] {
    return steps.filter(({ id }) => {
      this.#byStep.get(id)?.reject(error);
      return this.#byStep.delete(id);
    });
  }
}
