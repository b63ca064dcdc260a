import type { Client } from '../../api/index.ts';
import type { Assets, ComposedPage, PagePlan, Step } from '../../model/index.ts';
import {
  type Asset,
  apply,
  assetsNeededBy,
  assetsOnPage,
  type Edit,
  EditRefused,
  invert,
  movesBetweenAssets,
  newId,
  overwrite,
  unlessRefused,
} from '../../model/index.ts';
import type { Conflict } from './conflicts.ts';
import { isPlaceholderOnly, toConflict } from './conflicts.ts';
import { Documents } from './documents.ts';
import { composeThrough, type Lens } from './lenses.ts';
import type { Mode } from './mode.ts';
import { type Refusal, SaveQueue } from './save-queue.ts';
import { changesNothing, growStep, setSameValue } from './steps.ts';
import { type Direction, UndoHistory } from './undo-history.ts';

export interface EditorState {
  mode: Mode;
  plan?: PagePlan;
  /** Every asset met so far, with the unconfirmed steps applied. */
  assets: Assets;
  /** What the host should show. */
  page?: ComposedPage;
  pending: readonly Step[];
  /** Whether steps are on their way to the server, or will be without a further word. */
  isSending: boolean;
  failure?: string;
  conflict?: Conflict;
  /** The labels of the steps that undo and redo would take back. */
  undo?: string;
  redo?: string;
  /** Rises when the editor's own choice, not a reply, has changed values under the fields. */
  revision: number;
}

export const EMPTY_STATE: EditorState = {
  mode: 'live',
  assets: new Map(),
  pending: [],
  isSending: false,
  revision: 0,
};

export interface EditorListener {
  /** `isMidBurst` is set when all that changed is one more keystroke in the last step. */
  onChange(state: EditorState, isMidBurst: boolean): void;
  /** These steps have just been stored for the first time. */
  onSaved(steps: Step[]): void;
  onNotice(message: string): void;
}

/** The one write path: every change to a page is a step that is committed here. */
export class Editor {
  state = EMPTY_STATE;

  readonly #documents = new Documents();
  /** Preview has a history of its own, so that leaving it leaves no trace. */
  readonly #histories = { kept: new UndoHistory(), preview: new UndoHistory() };
  readonly #queue: SaveQueue;
  /** The steps that undo or redo made. If refused, they are dropped without asking. */
  readonly #inverses = new WeakSet<Step>();
  /** The ids of the steps that the server may have, though it has not said so. */
  readonly #published = new Set<string>();
  /** By its inverse, a step that undo took out of the queue. Inverting twice would lose its `create`. */
  readonly #withdrawn = new WeakMap<Step, Edit[]>();
  #mode: Mode = 'live';
  #lenses: Lens[] = [];
  #plan: PagePlan | undefined;
  /** The id of the last step, if it was typed. */
  #burst: string | undefined;
  #revision = 0;
  /** What the page in `state` was composed from. */
  #composedFrom: readonly unknown[] = [];

  constructor(
    private readonly client: Client,
    private readonly listener: EditorListener,
  ) {
    this.#queue = new SaveQueue(client, {
      onChange: () => this.#announce(),
      onRefusal: (refusal) => this.#settleWithoutAsking(refusal),
      onReply: (stored, { assets, skipped }) => {
        this.receive(assets);
        const fresh = stored.filter(({ id }) => !skipped.includes(id));
        if (fresh.length > 0) listener.onSaved(fresh);
      },
    });
  }

  get #history(): UndoHistory {
    return this.#histories[this.#mode === 'preview' ? 'preview' : 'kept'];
  }

  /** Half of such a move could be lost where documents are saved one by one. */
  get mayMoveBetweenAssets(): boolean {
    return !this.client.savesWholeDocuments || this.#mode === 'preview';
  }

  /** Answers whether it could, which takes an empty queue. Leaving Preview empties it. */
  setMode(mode: Mode): boolean {
    if (mode === this.#mode) return true;
    if (this.#mode === 'preview') {
      this.#history.clear();
      this.#queue.rewrite([]);
      this.#revision++;
    }
    if (this.#queue.steps.length > 0) return false;
    this.#mode = mode;
    this.#queue.hold(mode !== 'live');
    this.#replay();
    return true;
  }

  /** Shows another page, or none. Unconfirmed steps stay, whichever page they belong to. */
  open(plan: PagePlan | undefined, assets: readonly Asset[] = []) {
    this.#plan = plan;
    this.receive(assets);
  }

  /** Takes in assets that were read or written by some other way, so that edits can name them. */
  receive(assets: readonly Asset[]) {
    this.#documents.receive(assets);
    this.#replay();
  }

  /**
   * Shows the edits at once and queues them as one step. With `typing`, they join the step before if
   * it sets the same value and has not been sent. Throws `EditRefused` if they can never apply.
   */
  commit(label: string, edits: Edit[], { typing = false } = {}) {
    const changes = edits.filter((edit) => !changesNothing(edit));
    if (changes.length === 0) return;
    if (!this.mayMoveBetweenAssets && movesBetweenAssets(changes)) {
      throw new EditRefused(
        'invalid',
        "This app's backend cannot move things between sections. Copy and paste instead.",
      );
    }
    // A field may be behind a colleague's change. That is for the server to refuse and the user to settle.
    const { shown } = this.#documents;
    const after =
      unlessRefused(() => apply(shown, changes)) ??
      apply(shown, overwrite(shown, changes) ?? changes);

    const last = this.#queue.steps.at(-1);
    const mayJoin = typing && last && last.id === this.#burst && this.#queue.mayGrow(last.id);
    const step = (mayJoin && growStep(last, changes)) || { id: newId(), label, edits: changes };
    if (step.edits.every(changesNothing)) return this.#drop([step]);

    this.#burst = typing ? step.id : undefined;
    this.#documents.shown = after;
    this.#history.record(step);
    this.#queue.put(step);
    this.#announce(step.id === last?.id);
  }

  undo() {
    this.#reverse('undo');
  }

  redo() {
    this.#reverse('redo');
  }

  /** Takes back the next step in a direction, as a new step. */
  #reverse(direction: Direction) {
    const step = this.#history.next(direction);
    if (!step) return;
    const edits = this.#withdrawn.get(step) ?? invert(step.edits);
    const inverse = { id: newId(), label: step.label, edits };

    if (unlessRefused(() => apply(this.#documents.shown, inverse.edits))) {
      this.#history.recordInverse(direction, inverse);
      this.#takeBack(step, inverse);
      if (!this.#isOnPage(step))
        this.listener.onNotice(`"${step.label}" was changed on another page.`);
    } else {
      this.#history.forget([step]);
      this.#noticeOvertaken(step);
    }
    this.#revision++;
    this.#announce();
  }

  /** Replaces the draft with what is left of it after a discard. */
  trimDraft(kept: readonly Step[]) {
    if (this.#mode !== 'draft') return;
    this.#history.clear();
    this.#queue.rewrite(kept);
    this.#revision++;
    this.#replay();
  }

  /** Sends the draft as one. Resolves to whether it is all stored. */
  async publish(): Promise<boolean> {
    if (this.#mode !== 'draft') return false;
    const ids = this.#queue.steps.map(({ id }) => id);
    for (const id of ids) this.#published.add(id);
    await this.#queue.release();
    return !this.#queue.steps.some(({ id }) => ids.includes(id));
  }

  /** For after a revert, which leaves earlier steps nothing sound to take back. */
  clearUndo() {
    this.#history.clear();
    this.#announce();
  }

  /** In Live, sends now. Resolves to whether everything is stored. */
  async flush(): Promise<boolean> {
    await this.#queue.flush();
    return this.#queue.steps.length === 0;
  }

  flushOnLeave(): Promise<void> {
    return this.#queue.flushOnLeave();
  }

  /** Sends a last time. What that leaves unsaved is the journal's. */
  stop(): Promise<void> {
    return this.#queue.stop();
  }

  /** Queues steps that a closed tab left unconfirmed, ahead of this tab's own. */
  restore(steps: readonly Step[]): Promise<boolean> {
    this.#queue.rewrite([...steps, ...this.#queue.steps]);
    this.#replay();
    return this.flush();
  }

  /** Answers the conflict. `later` keeps the steps unsaved, to be asked about at the next send. */
  resolveConflict(choice: 'mine' | 'theirs' | 'later') {
    const { conflict } = this.state;
    const [step] = conflict?.steps ?? [];
    if (!conflict || !step) return;

    if (choice === 'later') {
      this.#queue.postpone();
      return this.#announce();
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

  /** Lays a lens over the page, above those before it. Returns its removal. */
  addLens(lens: Lens): () => void {
    this.#lenses = [...this.#lenses, lens];
    this.#announce();
    return () => {
      this.#lenses = this.#lenses.filter((other) => other !== lens);
      this.#announce();
    };
  }

  /** A held step that never left simply goes, so that a draft lists only what is left of it. */
  #takeBack(step: Step, inverse: Step) {
    const { steps } = this.#queue;
    const isUnsent =
      this.#mode !== 'live' && steps.at(-1)?.id === step.id && !this.#published.has(step.id);
    if (isUnsent) {
      this.#withdrawn.set(inverse, step.edits);
      this.#queue.rewrite(steps.slice(0, -1));
      return this.#documents.replay(this.#queue.steps);
    }
    if (this.#mode === 'live') this.#inverses.add(inverse);
    this.#documents.show(inverse.edits);
    this.#queue.put(inverse);
  }

  #settleWithoutAsking(refusal: Refusal) {
    const { steps, reason } = refusal;
    const [step] = steps;
    if (step && this.#mode === 'live' && isPlaceholderOnly(refusal, this.#queue.steps)) {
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
    this.#announce();
  }

  /** The same page for as long as only the queue changes, so that sending draws nothing again. */
  #compose() {
    const inputs = [this.#plan, this.#documents.shown, this.#lenses] as const;
    if (inputs.every((input, index) => input === this.#composedFrom[index])) return this.state.page;
    const [plan, assets, lenses] = inputs;
    const page = plan && composeThrough(plan, assets, lenses, this.state.page);
    this.#composedFrom = inputs;
    return page;
  }

  #announce(isMidBurst = false) {
    const { steps, failure, refusal } = this.#queue;
    this.state = {
      mode: this.#mode,
      plan: this.#plan,
      assets: this.#documents.shown,
      page: this.#compose(),
      pending: steps,
      isSending: this.#queue.outgoing.length > 0,
      failure,
      conflict: refusal && toConflict(refusal, steps, this.#documents),
      undo: this.#history.next('undo')?.label,
      redo: this.#history.next('redo')?.label,
      revision: this.#revision,
    };
    this.listener.onChange(this.state, isMidBurst);
  }
}
