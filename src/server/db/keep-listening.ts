import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { NotificationRelay } from './notifications.ts';

const QUERY_TIMEOUT_MS = 10_000;
const RECONNECT_MS = 500;
const HEARTBEAT_MS = 10_000;

/** Listens on a connection of its own, and on a new one whenever that is lost. Returns the stop. */
export async function keepListening(config: pg.ClientConfig, relay: NotificationRelay, log: Log) {
  let isStopped = false;

  async function connect() {
    const client = new pg.Client({ ...config, query_timeout: QUERY_TIMEOUT_MS });
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('error', () => client.end());
    try {
      await client.connect();
      await relay.listenOn(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    // A connection that the network has dropped is just as silent as one with nothing to tell.
    const beat = () => client.query('select 1').catch(() => client.end());
    const heartbeat = setInterval(beat, HEARTBEAT_MS);
    return { client, ended: ended.then(() => clearInterval(heartbeat)) };
  }

  let current = await connect();

  async function reconnect() {
    log.error({}, 'The database cannot be heard. Open tabs poll until it can.');
    while (!isStopped) {
      await pause(RECONNECT_MS);
      const next = await connect().catch(() => undefined);
      if (!next) continue;
      current = next;
      return isStopped ? next.client.end() : log.info({}, 'The database can be heard again.');
    }
  }

  async function watch() {
    while (!isStopped) await current.ended.then(() => (isStopped ? undefined : reconnect()));
  }

  const watching = watch();
  return async () => {
    isStopped = true;
    await Promise.all([current.client.end(), watching]);
  };
}
