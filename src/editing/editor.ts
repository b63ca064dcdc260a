import type { Client } from '../api/index.ts';
import {
  type Asset,
  type Assets,
  apply,
  assetsNeededBy,
  assetsOnPage,
  type ComposedPage,
  compose,
  type Edit,
  invert,
  newId,
  overwrite,
  type PagePlan,
  reuse,
  type Step,
  unlessRefused,
} from '../model/index.ts';
import { type Conflict, isPlaceholderOnly, toConflict } from './conflicts.ts';
import { Documents } from './documents.ts';
import { type Refusal, SaveQueue } from './save-queue.ts';
import { changesNothing, growStep, setSameValue } from './steps.ts';
import { type Direction, UndoHistory } from './undo-history.ts';

/** Changes what is shown, and is never saved. */
export type Layer = (page: ComposedPage) => ComposedPage;

export interface EditorState {
  plan?: PagePlan;
  /** Every asset met so far, with the unconfirmed steps applied. */
  assets: Assets;
  /** What the host should show. */
  page?: ComposedPage;
  pending: readonly Step[];
  failure?: string;
  conflict?: Conflict;
  /** The labels of the steps that undo and redo would take back. */
  undo?: string;
  redo?: string;
  /** Rises when the editor's own choice, not a reply, has changed values under the fields. */
  revision: number;
}

export interface EditorListener {
  onChange(state: EditorState): void;
  /** These steps have just been stored for the first time. */
  onSaved(steps: Step[]): void;
  onNotice(message: string): void;
}

/** The one write path: every change to a page is a step that is committed here. */
export class Editor {
  state: EditorState = { assets: new Map(), pending: [], revision: 0 };

  readonly #documents = new Documents();
  readonly #history = new UndoHistory();
  readonly #queue: SaveQueue;
  /** The steps that undo or redo made. If refused, they are dropped without asking. */
  readonly #inverses = new WeakSet<Step>();
  readonly #adopted = new WeakSet<Step>();
  #layers: Layer[] = [];
  #plan: PagePlan | undefined;
  /** The id of the last step, if it was typed. */
  #burst: string | undefined;
  #revision = 0;

  constructor(
    client: Client,
    private readonly listener: EditorListener,
  ) {
    this.#queue = new SaveQueue(client, {
      onChange: () => this.#publish(),
      onRefusal: (refusal) => this.#settleWithoutAsking(refusal),
      onReply: (stored, { assets, skipped }) => {
        this.learn(assets);
        const fresh = stored.filter(({ id }) => !skipped.includes(id));
        if (fresh.length > 0) listener.onSaved(fresh);
        this.#noticeRecovered(fresh.filter((step) => this.#adopted.has(step)).length);
      },
    });
  }

  /** Shows another page, or none. Unconfirmed steps stay, whichever page they belong to. */
  open(plan: PagePlan | undefined, assets: readonly Asset[] = []) {
    this.#plan = plan;
    this.learn(assets);
  }

  /** Takes in assets that were read or written by some other way, so that edits can name them. */
  learn(assets: readonly Asset[]) {
    this.#documents.learn(assets);
    this.#replay();
  }

  /**
   * Shows the edits at once and queues them as one step. With `typing`, they join the step before if
   * it sets the same value and has not been sent. Throws `EditRefused` if they can never apply.
   */
  commit(label: string, edits: Edit[], { typing = false } = {}) {
    const changes = edits.filter((edit) => !changesNothing(edit));
    if (changes.length === 0) return;
    // A field may be behind a colleague's change. That is for the server to refuse and the user to settle.
    if (!overwrite(this.#documents.shown, changes)) apply(this.#documents.shown, changes);

    const last = this.#queue.steps.at(-1);
    const mayJoin = typing && last && last.id === this.#burst && this.#queue.mayGrow(last.id);
    const step = (mayJoin && growStep(last, changes)) || { id: newId(), label, edits: changes };
    if (step.edits.every(changesNothing)) return this.#drop([step]);

    this.#burst = typing ? step.id : undefined;
    this.#documents.show(changes);
    this.#history.record(step);
    this.#queue.put(step);
    this.#publish();
  }

  /** Takes back the next step in a direction, as a new step. */
  travel(direction: Direction) {
    const step = this.#history.next(direction);
    if (!step) return;
    const inverse = { id: newId(), label: step.label, edits: invert(step.edits) };

    if (unlessRefused(() => apply(this.#documents.shown, inverse.edits))) {
      this.#inverses.add(inverse);
      this.#documents.show(inverse.edits);
      this.#history.travel(direction, inverse);
      this.#queue.put(inverse);
      if (!this.#isOnPage(step))
        this.listener.onNotice(`"${step.label}" was changed on another page.`);
    } else {
      this.#history.forget([step]);
      this.#noticeOvertaken(step);
    }
    this.#revision++;
    this.#publish();
  }

  /** For after a revert, which leaves earlier steps nothing sound to take back. */
  clearUndo() {
    this.#history.clear();
    this.#publish();
  }

  /** Sends now. Resolves to whether everything is stored. */
  async flush(): Promise<boolean> {
    await this.#queue.flush();
    return this.#queue.steps.length === 0;
  }

  flushOnLeave(): Promise<void> {
    return this.#queue.flushOnLeave();
  }

  /** Queues steps that a closed tab left unconfirmed, ahead of this tab's own. */
  adopt(steps: readonly Step[]): Promise<boolean> {
    for (const step of steps) this.#adopted.add(step);
    this.#queue.rewrite([...steps, ...this.#queue.steps]);
    this.#replay();
    return this.flush();
  }

  /** Answers the conflict. `later` keeps the steps unsaved, to be asked about at the next send. */
  settle(choice: 'mine' | 'theirs' | 'later') {
    const { conflict } = this.state;
    const [step] = conflict?.steps ?? [];
    if (!conflict || !step) return;

    if (choice === 'later') {
      this.#queue.postpone();
      return this.#publish();
    }
    if (choice === 'mine' && conflict.mine) {
      const kept = { ...step, edits: conflict.mine };
      this.#history.update(kept);
      this.#queue.rewrite(this.#queue.steps.map((other) => (other === step ? kept : other)));
      this.#replay();
    } else {
      // Whatever was typed on into the same field belongs to the same choice.
      const later = this.#queue.steps.slice(this.#queue.steps.indexOf(step));
      this.#revision++;
      this.#drop([...conflict.steps, ...later.filter((other) => setSameValue(step, other))]);
    }
    this.flush();
  }

  /** Lays a layer over the page, above those before it. Returns its removal. */
  addLayer(layer: Layer): () => void {
    this.#layers = [...this.#layers, layer];
    this.#publish();
    return () => {
      this.#layers = this.#layers.filter((other) => other !== layer);
      this.#publish();
    };
  }

  #settleWithoutAsking(refusal: Refusal) {
    const { steps, reason } = refusal;
    const [step] = steps;
    if (step && isPlaceholderOnly(refusal, this.#queue.steps)) {
      this.listener.onNotice(`"${step.label}" was not saved. ${refusal.message}`);
      this.#drop(steps);
      return void this.flush();
    }
    if (!step || reason === 'forbidden') return;

    const { mine } = toConflict(refusal, this.#queue.steps, this.#documents);
    const colleagueDidTheSame = mine?.every(changesNothing);
    if (!colleagueDidTheSame && !this.#inverses.has(step)) return;
    if (!colleagueDidTheSame) {
      this.#noticeOvertaken(step);
      this.#revision++;
    }
    this.#drop(steps);
    this.flush();
  }

  #noticeOvertaken({ label }: Step) {
    this.listener.onNotice(`"${label}" cannot be taken back: someone has changed it since.`);
  }

  #noticeRecovered(count: number) {
    const changes = count === 1 ? '1 change' : `${count} changes`;
    if (count > 0) this.listener.onNotice(`Saved ${changes} that a closed tab had left unsaved.`);
  }

  #isOnPage({ edits }: Step): boolean {
    const shown = assetsOnPage(this.state.plan, this.state.page);
    return assetsNeededBy(edits).some((id) => shown.includes(id));
  }

  #drop(steps: readonly Step[]) {
    this.#history.forget(steps);
    this.#queue.rewrite(
      this.#queue.steps.filter(({ id }) => !steps.some((step) => step.id === id)),
    );
    this.#replay();
  }

  #replay() {
    this.#documents.replay(this.#queue.steps);
    this.#publish();
  }

  #publish() {
    const { steps, failure, refusal } = this.#queue;
    const assets = this.#documents.shown;
    this.state = {
      plan: this.#plan,
      assets,
      page: this.#plan && this.#compose(this.#plan, assets),
      pending: steps,
      failure,
      conflict: refusal && toConflict(refusal, steps, this.#documents),
      undo: this.#history.next('undo')?.label,
      redo: this.#history.next('redo')?.label,
      revision: this.#revision,
    };
    this.listener.onChange(this.state);
  }

  #compose(plan: PagePlan, assets: Assets): ComposedPage {
    const { sections, ...rest } = this.#layers.reduce(
      (below, layer) => layer(below),
      compose(plan, assets),
    );
    // Trees keep their identity by themselves. Tokens and scopes are made anew by each `compose`.
    return { ...reuse(this.state.page, rest), sections };
  }
}
