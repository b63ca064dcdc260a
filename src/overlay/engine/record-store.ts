import {
  type Asset,
  NO_RECORDS,
  type Records,
  reuse,
  type Step,
  type Theme,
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

  receive({ assets = [], themes = [] }: Received) {
    this.confirmed = {
      assets: withNewer(this.confirmed.assets, this.shown.assets, assets),
      themes: withNewer(this.confirmed.themes, this.shown.themes, themes),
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

/** A lower version never replaces a higher one. What is as it is shown keeps its identity. */
function withNewer<Kind extends Asset | Theme>(
  confirmed: ReadonlyMap<string, Kind>,
  shown: ReadonlyMap<string, Kind>,
  received: readonly Kind[],
): ReadonlyMap<string, Kind> {
  const news = received
    .filter(({ id, version = Infinity }) => version >= (confirmed.get(id)?.version ?? 0))
    .map((record) => reuse(shown.get(record.id), record))
    .filter((record) => record !== confirmed.get(record.id));
  if (news.length === 0) return confirmed;
  return new Map([...confirmed, ...news.map((record) => [record.id, record] as const)]);
}
