import {
  type Asset,
  assetsNeededBy,
  NO_RECORDS,
  type Records,
  reuse,
  type Step,
  type Theme,
  themesChangedBy,
} from '../../model/index.ts';
import { withStepShown } from './steps.ts';

/** Records as a reply brings them. */
export interface Received {
  assets?: readonly Asset[];
  themes?: readonly Theme[];
}

/** The tab's one copy of each record: as the server last gave it, and with the unconfirmed steps on top. */
export class RecordStore {
  confirmed = NO_RECORDS;
  shown = NO_RECORDS;

  readonly #assets = new Copies<Asset>();
  readonly #themes = new Copies<Theme>();

  /**
   * A record that an `unanswered` step changes may hold that step already, and would then show it
   * twice. Such a record waits until there is no doubt.
   */
  receive({ assets = [], themes = [] }: Received, unanswered: readonly Step[]) {
    const edits = unanswered.flatMap((step) => step.edits);
    this.confirmed = {
      assets: this.#assets.receive(assets, this.shown.assets, assetsNeededBy(edits)),
      themes: this.#themes.receive(themes, this.shown.themes, themesChangedBy(edits)),
    };
  }

  /** Starts again from what is confirmed. */
  replay(steps: readonly Step[]) {
    this.shown = this.after(steps);
  }

  after(steps: readonly Step[]): Records {
    return steps.reduce(withStepShown, this.confirmed);
  }
}

/** The confirmed records of one kind. */
class Copies<Kind extends Asset | Theme> {
  #confirmed: ReadonlyMap<string, Kind> = new Map();
  readonly #waiting = new Map<string, Kind>();

  /** A lower version never replaces a higher one. What is as it is shown keeps its identity. */
  receive(received: readonly Kind[], shown: ReadonlyMap<string, Kind>, inDoubt: string[]) {
    for (const record of received) {
      const known = this.#waiting.get(record.id) ?? this.#confirmed.get(record.id);
      if ((record.version ?? Infinity) >= (known?.version ?? 0))
        this.#waiting.set(record.id, record);
    }

    const news: [string, Kind][] = [];
    for (const [id, record] of this.#waiting) {
      if (inDoubt.includes(id) && this.#confirmed.has(id)) continue;
      this.#waiting.delete(id);
      const kept = reuse(shown.get(id), record);
      if (kept !== this.#confirmed.get(id)) news.push([id, kept]);
    }
    if (news.length > 0) this.#confirmed = new Map([...this.#confirmed, ...news]);
    return this.#confirmed;
  }
}
