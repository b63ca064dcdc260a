import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { errorCode, StartupError } from '../startup-error.ts';

const GRACE_MS = 3000;

type Fetch = (request: Request) => Response | Promise<Response>;

export interface Listener {
  port: number;
  /** Starts answering. Requests that came earlier have waited for this. */
  serve(fetch: Fetch): void;
  /** Stops listening, and gives running requests a moment to finish. */
  close(): Promise<void>;
}

/** Takes the port first, so that a busy one is reported before any slow start-up work is done. */
export async function listen(port: number, host: string): Promise<Listener> {
  let serve: Listener['serve'] = () => {};
  const ready = new Promise<Fetch>((resolve) => {
    serve = resolve;
  });
  const streams = new Set<ServerResponse>();
  const server = createServer(
    getRequestListener(async (request, { outgoing }) => {
      const response = await (await ready)(request);
      if (response.headers.get('Content-Type') === 'text/event-stream') {
        streams.add(outgoing as ServerResponse);
        outgoing.once('close', () => streams.delete(outgoing as ServerResponse));
      }
      return response;
    }),
  );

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
      for (const stream of streams) stream.destroy();
      setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    });
  return { port: (server.address() as AddressInfo).port, serve, close };
}
