import { type Asset, type Assets, type Edit, reuse, type Step } from '../../model/index.ts';
import { withStepShown } from './steps.ts';

/** The assets as the server last gave them, and as they stand with the unconfirmed steps on top. */
export class Documents {
  confirmed: Assets = new Map();
  shown: Assets = new Map();

  /** Takes in what the server sent. A lower version never replaces a higher one. */
  receive(assets: readonly Asset[]) {
    const confirmed = new Map(this.confirmed);
    for (const asset of assets) {
      const known = confirmed.get(asset.id);
      if (known && known.version > asset.version) continue;
      confirmed.set(asset.id, reuse(this.shown.get(asset.id), asset));
    }
    this.confirmed = confirmed;
  }

  show(edits: Edit[]) {
    this.shown = withStepShown(this.shown, { edits });
  }

  /** Starts again from what is confirmed. */
  replay(steps: readonly Step[]) {
    this.shown = this.after(steps);
  }

  after(steps: readonly Step[]): Assets {
    return steps.reduce(withStepShown, this.confirmed);
  }
}
