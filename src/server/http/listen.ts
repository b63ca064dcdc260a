import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { errorCode, StartupError } from '../errors.ts';

const GRACE_MS = 3000;
/** Longer than a proxy's usual minute, so that it never reuses a connection that is just closing. */
const KEEP_ALIVE_MS = 75_000;
/** Node's five minutes would cut off a video on a school's connection. */
const REQUEST_MS = 3_600_000;

/** `bindings` holds Node's own request, and with it the caller's address. */
type Fetch = (request: Request, bindings: object) => Response | Promise<Response>;

export interface Listener {
  port: number;
  /** Starts answering. Requests that came earlier have waited for this. */
  serve(fetch: Fetch): void;
  /** Stops listening, and gives running requests a moment to finish. */
  close(): Promise<void>;
}

/** Takes the port first, so that a busy one is reported before any slow start-up work is done. */
export async function listen(port: number, host: string, graceMs = GRACE_MS): Promise<Listener> {
  let serve: Listener['serve'] = () => {};
  const ready = new Promise<Fetch>((resolve) => {
    serve = resolve;
  });
  const unfinished = new Map<ServerResponse, Response>();
  const server: Server = createServer(
    getRequestListener(async (request, bindings) => {
      const outgoing = bindings.outgoing as ServerResponse;
      const response = await (await ready)(request, bindings);
      // Or a kept-alive connection would go on bringing requests to a server that is closing.
      if (!server.listening) outgoing.setHeader('Connection', 'close');
      if (!outgoing.closed) unfinished.set(outgoing, response);
      outgoing.once('close', () => unfinished.delete(outgoing));
      return response;
    }),
  );

  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.requestTimeout = REQUEST_MS;

  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => {
      const cause =
        errorCode(error) === 'EADDRINUSE'
          ? 'is already in use'
          : `cannot be opened (${error.message})`;
      reject(new StartupError(`Port ${port} ${cause}. Choose another with --port.`));
    });
    server.listen(port, host, resolve);
  });

  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      // A stream would never finish, and its tab reconnects by itself.
      for (const [outgoing, { headers }] of unfinished)
        if (headers.get('Content-Type') === 'text/event-stream') outgoing.destroy();
      setTimeout(() => server.closeAllConnections(), graceMs).unref();
    });
  return { port: (server.address() as AddressInfo).port, serve, close };
}
