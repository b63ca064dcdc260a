import { createParser } from 'eventsource-parser';
import { NOT_OFFERED } from '../../../api/api-error.ts';
import type { Client } from '../../../api/index.ts';
import type { TeamEvent } from '../../../api/operations/team.ts';

const POLL_MS = 2000;
/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;

/** Up to when this tab has heard of every write. It outlasts one stream. */
export interface Hearing {
  until: number;
  hasHeard?: boolean;
}

export interface StreamListener {
  hearing: Hearing;
  onEvent(event: TeamEvent): void;
  /** The stream has opened, and a write may have been missed before it did. */
  catchUp(): void;
  /** Stands in for the stream while there is none. It must not reject. */
  poll(): Promise<unknown>;
}

/**
 * Hears of colleagues' writes until `signal` ends it. It catches up when the stream opens,
 * so a drop loses nothing, and polls for as long as there is no stream.
 */
export async function followStream(client: Client, listener: StreamListener, signal: AbortSignal) {
  let mayHaveStream = client.describe('streamEvents') !== undefined;
  while (!signal.aborted) {
    const opened = Date.now();
    if (mayHaveStream) mayHaveStream = await listen(client, listener, signal).catch(() => true);
    // A stream that has merely had its time is opened again at once.
    if (Date.now() - opened > SILENCE_MS) continue;
    await pause(POLL_MS, signal);
    if (!signal.aborted) await listener.poll();
  }
}

/** Resolves, once the stream has ended, to whether it is worth asking for again. */
async function listen(client: Client, listener: StreamListener, signal: AbortSignal) {
  const { hearing, onEvent, catchUp } = listener;
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let watchdog = watch();

  try {
    const response = await client.openStream(AbortSignal.any([signal, silence.signal]));
    const isStream = response.headers.get('Content-Type')?.startsWith('text/event-stream');
    if (!response.body || !isStream) return !response.ok && !NOT_OFFERED.includes(response.status);

    let quietMs = 0;
    const parser = createParser({
      onEvent({ data }) {
        const event: TeamEvent = JSON.parse(data);
        if (event.quiet_ms === undefined) onEvent(event);
        else quietMs = event.quiet_ms;
      },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
      if (Date.now() - hearing.until >= quietMs) catchUp();
      // From here on, nothing can be missed.
      quietMs = Number.POSITIVE_INFINITY;
      Object.assign(hearing, { until: Date.now(), hasHeard: true });
    }
    return true;
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    signal.addEventListener('abort', finish);
  });
}
