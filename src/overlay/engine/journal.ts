import type { Step } from '../../model/index.ts';
import { loadChunk } from '../load-chunk.ts';
import type { JournalRecord } from './journal-record.ts';

const PREFIX = 'acetate:journal:';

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
  sync(steps: readonly Step[], mode: JournalRecord['mode'] = 'live', draft?: string) {
    for (const id of this.#written.keys()) {
      if (steps.some((step) => step.id === id)) continue;
      this.storage.removeItem(PREFIX + id);
      this.#written.delete(id);
    }

    for (const step of steps) {
      const written = this.#written.get(step.id);
      if (written?.step === step) continue;
      const time = written?.time ?? this.#nextTime();
      const record: JournalRecord = {
        format: draft ? 2 : 1,
        ...this.owner,
        mode,
        draft,
        time,
        step,
      };
      this.storage.setItem(PREFIX + step.id, JSON.stringify(record));
      this.#written.set(step.id, { step, time });
    }
  }

  /**
   * The records of this user and app in other tabs, oldest first. A record that cannot be read is
   * left as it is, for a release that can.
   */
  async listOthers(listOpenTabs: () => Promise<string[]>) {
    // Listed before the tabs are, so that a tab that opens meanwhile is never taken for a closed one.
    const keys = Object.keys(this.storage).filter((key) => key.startsWith(PREFIX));
    if (keys.length === 0) return { abandoned: [], inUse: [] };
    const [{ parseRecord }, open] = await Promise.all([
      loadChunk(() => import('./journal-record.ts')),
      listOpenTabs(),
    ]);

    const { user, app, tab } = this.owner;
    const records = keys
      .flatMap((key) => parseRecord(this.storage.getItem(key)) ?? [])
      .filter((record) => record.user === user && record.app === app && record.tab !== tab)
      .sort((a, b) => a.time - b.time);
    return {
      abandoned: records.filter((record) => !open.includes(record.tab)),
      inUse: records.filter((record) => open.includes(record.tab)),
    };
  }

  /** Makes records this tab's. The next `sync` keeps those of its steps, and deletes the others. */
  take(records: readonly JournalRecord[]) {
    for (const { step, time } of records) this.#written.set(step.id, { time });
  }

  #nextTime(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }
}
