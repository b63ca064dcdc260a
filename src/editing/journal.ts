import * as z from 'zod/mini';
import { stepSchema } from '../api/index.ts';
import type { Step } from '../model/index.ts';

const PREFIX = 'acetate:journal:';

const recordSchema = z.object({
  format: z.literal(1),
  user: z.string(),
  app: z.string(),
  tab: z.string(),
  mode: z.literal('live'),
  /** When the step was first written down, in milliseconds. No two of a tab are the same. */
  time: z.number(),
  step: stepSchema,
});

type JournalRecord = z.infer<typeof recordSchema>;

export type JournalOwner = Pick<JournalRecord, 'user' | 'app' | 'tab'>;

/** One record in the browser's storage for each unconfirmed step, so that a crash loses none. */
export class Journal {
  #written = new Map<string, { step?: Step; time: number }>();
  #lastTime = 0;

  constructor(
    private readonly storage: Storage,
    private readonly owner: JournalOwner,
  ) {}

  /** Makes this tab's records match `steps`. Throws if the storage is full. */
  sync(steps: readonly Step[]) {
    for (const id of this.#written.keys()) {
      if (steps.some((step) => step.id === id)) continue;
      this.storage.removeItem(PREFIX + id);
      this.#written.delete(id);
    }

    for (const step of steps) {
      const written = this.#written.get(step.id);
      if (written?.step === step) continue;
      const time = written?.time ?? this.#nextTime();
      const record: JournalRecord = { format: 1, ...this.owner, mode: 'live', time, step };
      this.#written.set(step.id, { step, time });
      this.storage.setItem(PREFIX + step.id, JSON.stringify(record));
    }
  }

  /**
   * The steps that closed tabs left for this user and app, oldest first. They become this tab's at
   * the next `sync`. A record that cannot be read is left as it is, for a release that can.
   */
  async takeAbandoned(listOpenTabs: () => Promise<string[]>): Promise<Step[]> {
    const candidates = this.#readOthers().map(({ tab }) => tab);
    if (candidates.length === 0) return [];
    const open = await listOpenTabs();

    const records = this.#readOthers().filter(
      ({ tab }) => candidates.includes(tab) && !open.includes(tab),
    );
    for (const { step, time } of records) this.#written.set(step.id, { time });
    return records.sort((a, b) => a.time - b.time).map(({ step }) => step);
  }

  #readOthers(): JournalRecord[] {
    const { user, app, tab } = this.owner;
    return Object.keys(this.storage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => parseRecord(this.storage.getItem(key)) ?? [])
      .filter((record) => record.user === user && record.app === app && record.tab !== tab);
  }

  #nextTime(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }
}

function parseRecord(text: string | null): JournalRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
