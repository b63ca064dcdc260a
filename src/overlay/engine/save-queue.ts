import { type Client, hasStatus, type Output, type RefusalDetails } from '../../api/index.ts';
import type { Step } from '../../model/index.ts';
import type { SaveTarget } from './targets.ts';

const SAVE_DELAY_MS = 800;
/** How long to wait before sending again, when the server could not be reached or was too busy. */
const RETRY_MS = { first: 2000, longest: 30_000 };

/** The server names a fault by its place in the request, which means nothing to an editor. */
const messageOf = ({ message }: Error) => message.replace(/^steps\.\S+: holds/, 'A value holds');

/** Steps that the server will not take as they are. Nothing more is sent until this is resolved. */
export interface Refusal {
  steps: Step[];
  reason: RefusalDetails['reason'];
  message: string;
  error: Error;
}

interface QueueListener {
  /** The server has answered: these steps are stored now, and this is how the records stand. */
  onReply(stored: Step[], reply: Output<'saveEdits'>): void;
  onRefusal(refusal: Refusal): void;
  /** A request has failed, or a refusal was left unanswered. The steps are still queued. */
  onFailure(error: Error): void;
  onChange(): void;
}

/**
 * The unconfirmed steps of one tab. One request is in flight at a time and carries all that the target
 * lets go. The server skips those that it has, so sending again is always safe.
 */
export class SaveQueue {
  steps: readonly Step[] = [];
  /** Why the last request failed, until the next one starts. */
  failure: string | undefined;
  refusal: Refusal | undefined;

  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> | undefined;
  #isDue = false;
  #retryMs = RETRY_MS.first;
  /** Until then the server has asked for no more saves. Only one that an editor asks for goes sooner. */
  #quietUntil = 0;
  /** Set when a whole request was turned down without naming a step, to find the one at fault. */
  #oneAtATime = false;
  #isStopped = false;
  /** The last step, for as long as it has not been sent and so may still grow. */
  #unsealed: string | undefined;
  /** The ids of the steps in the last request, unless it was refused. */
  #sent = new Set<string>();

  constructor(
    private readonly client: Client,
    public target: SaveTarget,
    private readonly listener: QueueListener,
  ) {}

  /** Queues a step, or replaces the unsealed one of the same id, and starts the wait anew. */
  put(step: Step) {
    this.steps = [...this.steps.filter(({ id }) => id !== step.id), step];
    this.#unsealed = step.id;
    this.#flushAfter(SAVE_DELAY_MS);
  }

  /** Starts afresh, with no steps, for another target. */
  retarget(target: SaveTarget) {
    this.target = target;
    this.rewrite([]);
    this.#oneAtATime = false;
  }

  /** The steps that the next request would carry. */
  get outgoing(): Step[] {
    return this.steps.filter((step) => this.target.isOutgoing(step));
  }

  /** The steps that the server may have stored without having said so. */
  get unanswered(): Step[] {
    return this.steps.filter(({ id }) => this.#sent.has(id));
  }

  mayGrow(id: string): boolean {
    return id === this.#unsealed;
  }

  /** Replaces the steps, as when a refusal has been resolved. */
  rewrite(steps: readonly Step[]) {
    this.steps = steps;
    this.refusal = undefined;
    if (steps.length === 0) this.failure = undefined;
  }

  /** Leaves a refusal unresolved for now. The next send meets it again. */
  postpone() {
    const { refusal } = this;
    this.refusal = undefined;
    if (refusal) this.#giveUp(refusal.error);
  }

  /** Sends now. Resolves once all is stored, or a request has failed or been refused. */
  flush(): Promise<void> {
    this.#seal();
    this.#isDue = true;
    this.#running ??= this.#sendWhileDue();
    return this.#running;
  }

  /** Sends even with a request in flight, since the page will not live to see its reply. */
  flushOnLeave(): Promise<void> {
    this.#seal();
    return this.#canSend() ? this.#send(true) : Promise.resolve();
  }

  /** Sends a last time, and never again by itself. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.flushOnLeave();
  }

  #seal() {
    clearTimeout(this.#timer);
    if (this.outgoing.some(({ id }) => id === this.#unsealed)) this.#unsealed = undefined;
  }

  #canSend() {
    return this.outgoing.length > 0 && !this.refusal;
  }

  #flushAfter(ms: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), Math.max(ms, this.#quietUntil - Date.now()));
  }

  #retryLater(askedMs: number) {
    this.#quietUntil = Date.now() + askedMs;
    this.#flushAfter(this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest);
  }

  #giveUp(error: Error) {
    this.failure = messageOf(error);
    this.target.stall();
    this.listener.onFailure(error);
  }

  async #sendWhileDue() {
    // Lets `flush` note the promise first, and the rest of this gesture's edits come along.
    await undefined;
    while (this.#isDue && this.#canSend()) {
      this.#isDue = false;
      await this.#send(false);
    }
    this.#running = undefined;
  }

  async #send(leaving: boolean) {
    const steps = this.#oneAtATime ? this.outgoing.slice(0, 1) : this.outgoing;
    this.#seal();
    this.#sent = new Set(steps.map(({ id }) => id));
    this.failure = undefined;
    this.listener.onChange();

    try {
      const reply = await this.client.saveSteps(steps, { leaving });
      this.#retryMs = RETRY_MS.first;
      this.#quietUntil = 0;
      this.#confirm(steps, reply);
      this.#oneAtATime &&= this.steps.length > 0;
      this.#isDue ||= this.#oneAtATime;
    } catch (error) {
      this.#fail(steps, error instanceof Error ? error : new Error(String(error)));
    }
    this.listener.onChange();
  }

  #confirm(stored: Step[], reply: Output<'saveEdits'>) {
    this.steps = this.steps.filter(({ id }) => !stored.some((step) => step.id === id));
    this.listener.onReply(stored, reply);
  }

  #fail(sent: Step[], error: Error) {
    const isNamed = hasStatus(error, 403, 409, 422) && 'step_id' in error.details;
    const named = isNamed ? (error.details as RefusalDetails) : undefined;

    if (hasStatus(error, 400, 403, 409, 413, 422)) this.#sent.clear();

    if (named) {
      this.#confirm(
        sent.filter(({ id }) => named.skipped.includes(id)),
        named,
      );
      this.#refuse(
        sent.filter(({ id }) => id === named.step_id),
        named.reason,
        error,
      );
    } else if (hasStatus(error, 403)) {
      this.#refuse(sent, 'forbidden', error);
    } else if (!hasStatus(error, 400, 413, 422)) {
      // The other request of a page that was leaving may have stored everything meanwhile.
      if (this.steps.length > 0) this.#giveUp(error);
      if (hasStatus(error, 0, 429, 502, 503, 504) && !this.#isStopped)
        this.#retryLater(error.retryAfterMs);
    } else if (sent.length === 1) {
      this.#refuse(sent, 'invalid', error);
    } else if (this.target.isAllOrNothing) {
      this.#giveUp(error);
    } else {
      this.#oneAtATime = this.#isDue = true;
    }
  }

  #refuse(refused: Step[], reason: Refusal['reason'], error: Error) {
    const steps = refused.filter((step) => this.steps.includes(step));
    if (steps.length === 0) return;
    this.refusal = { steps, reason, message: messageOf(error), error };
    this.listener.onRefusal(this.refusal);
  }
}
