import { sql } from 'kysely';
import type pg from 'pg';
import type { Db } from './tables.ts';

const CHANNEL = 'acetate';

/** What a database tells every server that is listening to it. */
export interface Notifications {
  /**
   * Hears each message until the returned clean-up is called, or until `onEnd` says that some may be
   * missed. While the database cannot be heard, it answers undefined.
   */
  subscribe(onMessage: (message: string) => void, onEnd: () => void): (() => void) | undefined;
  /** For how long there has certainly been no message. */
  quietMs(): number;
}

/** Sends a message when the transaction commits, and not otherwise. It may be at most 7,999 bytes. */
export async function notify(trx: Db, message: string): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${message})`.execute(trx);
}

/** Shares one connection's notifications among any number of subscribers. */
export class NotificationRelay implements Notifications {
  readonly #subscribers = new Map<(message: string) => void, () => void>();
  #isListening = false;
  #quietSince = 0;

  /** Listens on a connection for as long as it lasts. */
  async listenOn(client: pg.ClientBase): Promise<void> {
    client.on('notification', ({ payload = '' }) => {
      this.#quietSince = performance.now();
      for (const onMessage of this.#subscribers.keys()) onMessage(payload);
    });
    client.once('end', () => this.#end());
    await client.query(`listen ${CHANNEL}`);
    this.#isListening = true;
    this.#quietSince = performance.now();
  }

  quietMs() {
    return Math.floor(performance.now() - this.#quietSince);
  }

  subscribe(onMessage: (message: string) => void, onEnd: () => void) {
    if (!this.#isListening) return undefined;
    this.#subscribers.set(onMessage, onEnd);
    return () => void this.#subscribers.delete(onMessage);
  }

  #end() {
    this.#isListening = false;
    for (const onEnd of this.#subscribers.values()) onEnd();
    this.#subscribers.clear();
  }
}
