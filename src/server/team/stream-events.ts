import { ApiError } from '../../api/index.ts';
import type { TeamEvent } from '../../api/operations/team.ts';
import type { Notifications } from '../db/notifications.ts';

/** Short enough that proxies keep the connection, and that a tab soon notices a dead one. */
const PING_MS = 15_000;
/** A stream ends by itself, so that the token behind it is checked again. */
const LIFETIME_MS = 5 * 60_000;
/** A tab this many events behind is cut off. It catches up when it connects again. */
const MAX_BACKLOG = 1000;

/** Every write from now on, as server-sent events. */
export function streamEvents(
  notifications: Notifications | undefined,
  count: { inc(): void; dec(): void },
): Response {
  if (!notifications) throw new ApiError(501, 'This server has no event stream.');
  const encoder = new TextEncoder();
  let stop: (() => void) | undefined;

  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      function end() {
        stop?.();
        stream.close();
      }
      function write(line: string) {
        if ((stream.desiredSize ?? 0) < -MAX_BACKLOG) end();
        else stream.enqueue(encoder.encode(`${line}\n\n`));
      }

      const unsubscribe = notifications.subscribe((message) => write(`data: ${message}`), end);
      if (!unsubscribe) return;
      const ping = setInterval(() => write(': ping'), PING_MS).unref();
      const lifetime = setTimeout(end, LIFETIME_MS).unref();
      count.inc();
      stop = () => {
        stop = () => {};
        count.dec();
        unsubscribe();
        clearInterval(ping);
        clearTimeout(lifetime);
      };
      const opening: TeamEvent = { operation: 'streamEvents', quiet_ms: notifications.quietMs() };
      write(`data: ${JSON.stringify(opening)}`);
    },
    cancel: () => stop?.(),
  });

  if (!stop) throw new ApiError(503, 'The server cannot hear its database just now.');
  return new Response(body, {
    headers: {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'private, no-store, no-transform',
      'X-Accel-Buffering': 'no',
    },
  });
}
