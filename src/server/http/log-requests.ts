import type { MiddlewareHandler } from 'hono';
import type { Log } from '../log.ts';

/** One line for each request. Headers, query and body are left out, since any may hold a token. */
export function logRequests(log: Log): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    const { method, path } = context.req;
    const ms = Math.round(performance.now() - start);
    const user = context.get('userId');
    log.info({ method, path, status: context.res.status, ms, user }, 'request');
  };
}
