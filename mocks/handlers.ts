import { HttpResponse, http } from 'msw';

type Forward = () => Promise<Response>;
type Fault = (forward: Forward) => Response | Promise<Response>;

/**
 * msw handlers that put a real backend behind switches. Each switch acts once, on the next request
 * whose path starts with the one given; all other requests go straight through.
 */
export function createFaultyBackend(backend: (request: Request) => Response | Promise<Response>) {
  const faults: { path: string; fault: Fault }[] = [];
  const requests: Request[] = [];
  const next = (path: string, fault: Fault) => void faults.push({ path, fault });

  const handler = http.all(/\/v1\//, ({ request }) => {
    requests.push(request.clone());
    const forward = async () => backend(request);
    const index = faults.findIndex(({ path }) => new URL(request.url).pathname.startsWith(path));
    const [due] = index < 0 ? [] : faults.splice(index, 1);
    return due ? due.fault(forward) : forward();
  });

  /** Stops a request on its way there or back, until `release`. This is how replies are reordered. */
  function hold(path: string, leg: 'request' | 'reply') {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const reached = new Promise<void>((resolve) => {
      next(path, async (forward) => {
        const reply = leg === 'reply' ? await forward() : undefined;
        resolve();
        await released;
        return reply ?? forward();
      });
    });
    return { reached, release };
  }

  return {
    handlers: [handler],
    reset() {
      faults.length = 0;
      requests.length = 0;
    },
    /** The JSON bodies sent to a path so far. */
    bodies: (path: string) =>
      Promise.all(
        requests
          .filter(({ url }) => new URL(url).pathname === path)
          .map((request) => request.clone().json()),
      ),
    holdRequest: (path: string) => hold(path, 'request'),
    holdReply: (path: string) => hold(path, 'reply'),
    fail: (path: string, status = 500, message = 'The database is resting.') =>
      next(path, () => HttpResponse.json({ meta: { valid: false, message } }, { status })),
    /** A 503 that says in how many seconds to come back. */
    beBusy: (path: string, seconds: number) =>
      next(
        path,
        () => new Response(null, { status: 503, headers: { 'Retry-After': `${seconds}` } }),
      ),
    loseRequest: (path: string) => next(path, () => HttpResponse.error()),
    /** The backend does the work, and the client never hears. */
    loseReply: (path: string) =>
      next(path, (forward) => forward().then(() => HttpResponse.error())),
  };
}
