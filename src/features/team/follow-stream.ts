import { createParser } from 'eventsource-parser';
import type { Client } from '../../api/index.ts';
import type { TeamEvent } from '../../api/operations/team.ts';

export const POLL_MS = 2000;
/** The server pings every 15 seconds. */
const SILENCE_MS = 40_000;
/** What a backend answers that has no stream, and never will. */
const NO_STREAM = [404, 405, 501];

export interface StreamListener {
  onEvent(event: TeamEvent): void;
  /** Reads again whatever may have been missed. It must not reject. */
  catchUp(): Promise<unknown>;
}

/**
 * Hears of colleagues' writes until `signal` ends it. It catches up each time that the stream opens,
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
    if (!signal.aborted) await listener.catchUp();
  }
}

/** Resolves, once the stream has ended, to whether it is worth asking for again. */
async function listen(client: Client, { onEvent, catchUp }: StreamListener, signal: AbortSignal) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let watchdog = watch();

  try {
    const response = await client.openStream(AbortSignal.any([signal, silence.signal]));
    const isStream = response.headers.get('Content-Type')?.startsWith('text/event-stream');
    if (!response.body || !isStream) return !response.ok && !NO_STREAM.includes(response.status);

    const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data)) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    void catchUp();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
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
