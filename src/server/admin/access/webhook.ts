import { describeAccessEvent } from '../../../api/describe-access-event.ts';
import type { AccessEvent } from '../../../api/operations/access.ts';
import { StartupError } from '../../errors.ts';
import { isHttpUrl } from '../../http/is-http-url.ts';
import type { Log } from '../../log.ts';

const TIMEOUT_MS = 5000;

export type Announce = (event: AccessEvent) => void;

/** Posts each event to `url`, if there is one. Nothing waits for it, and a failure is only logged. */
export function createWebhook(url: string | undefined, log: Log): Announce {
  if (!url) return () => {};
  if (!isHttpUrl(url)) {
    throw new StartupError('The access webhook must be an http or https URL.');
  }
  return (event) => {
    // The URL is left out of the log, since a chat system's holds its secret.
    post(url, event).catch((error: Error) =>
      log.error(
        { cause: describeFailure(error) },
        `The access webhook failed for event ${event.id}.`,
      ),
    );
  };
}

async function post(url: string, event: AccessEvent) {
  const app = event.app && `App: ${event.app.display_name}`;
  const text = [describeAccessEvent(event), app, event.note].filter(Boolean).join('\n');
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ text: escapeForChat(text), event }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (!response.ok) throw new RefusedError(`it answered ${response.status}`);
}

class RefusedError extends Error {}

function describeFailure(error: Error): string {
  if (error instanceof RefusedError) return error.message;
  return error.name === 'TimeoutError' ? 'it did not answer in time' : 'it could not be reached';
}

/** Chat systems read `<...>` as a link or a mention. */
function escapeForChat(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
