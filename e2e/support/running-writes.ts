import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout } from 'node:timers/promises';

const REQUESTS = 'http.server.request.start';
/** A request whose sender went away in the middle of its body may never be answered. */
const PATIENCE_MS = 2000;

/**
 * Follows the writes that this process's servers take. The function that it returns waits for them
 * to end, since a page saves as it closes, and that save would change the next test's data.
 */
export function watchWrites() {
  const responses = [];
  const note = ({ request, response }) => request.method !== 'GET' && responses.push(response);
  subscribe(REQUESTS, note);

  return async () => {
    const deadline = Date.now() + PATIENCE_MS;
    do await setTimeout(20);
    while (responses.some(({ headersSent }) => !headersSent) && Date.now() < deadline);
    unsubscribe(REQUESTS, note);
  };
}
