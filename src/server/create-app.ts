import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { sql } from 'kysely';
import { ApiError, type OperationName, operations } from '../api/index.ts';
import { createWebhook } from './admin/access/webhook.ts';
import { explainFailure } from './db/failures.ts';
import type { Notifications } from './db/notifications.ts';
import type { Db } from './db/tables.ts';
import { watchSchedules } from './drafts/schedule.ts';
import { createIdentity, type IdentityOptions, type JwksIdentityOptions } from './http/identity.ts';
import { createRateLimit, type RateLimits } from './http/rate-limit.ts';
import { serveFiles } from './http/serve-files.ts';
import { serveOperation } from './http/serve-operation.ts';
import { consoleLog, type Log, logRequests, toLogged } from './log.ts';

const MAX_BODY_MEGABYTES = 16;

export interface AppOptions {
  db: Db;
  identity: IdentityOptions | JwksIdentityOptions;
  /** From `openDatabase`. Without them there is no event stream, and open tabs poll. */
  notifications?: Notifications;
  /** The origins of hosts on other addresses that may call the API. */
  allowedOrigins?: string[];
  /** The built `dist/browser`, to serve under `/acetate/`. */
  browserFolder?: string;
  /** A URL that is posted each access request, decision and revocation, as JSON. */
  accessWebhook?: string;
  /** Refuses every write with a 503, which makes open tabs keep their edits and try again. */
  readOnly?: boolean;
  /** Without them, requests are not counted. */
  rateLimits?: RateLimits;
  /** Hears of each request and failure. Without it, failures go to the console. */
  log?: Log;
}

/**
 * The bundled backend. It keeps no state outside the database; more routes may be added to it. Until
 * the database is closed, it also publishes the drafts whose time has come.
 */
export function createApp(options: AppOptions): Hono {
  const { db, allowedOrigins = [], browserFolder, log = consoleLog } = options;
  const services = {
    db,
    identity: createIdentity(options.identity),
    announce: createWebhook(options.accessWebhook, log),
    countRequest: createRateLimit(options.rateLimits),
    readOnly: options.readOnly,
    notifications: options.notifications,
  };
  if (!options.readOnly) watchSchedules(db, log);
  const app = new Hono();

  app.use(logRequests(log));
  app.use(cors({ origin: allowedOrigins, credentials: true, maxAge: 600 }));
  app.use(compress());
  const retainedHeaders = [...RETAINED_304_HEADERS, 'access-control-allow-origin'];
  // An ETag takes the whole body, which a stream never has.
  app.get('*', except(operations.streamEvents.path, etag({ retainedHeaders })));
  app.use(bodyLimit({ maxSize: MAX_BODY_MEGABYTES * 2 ** 20, onError: refuseLargeBody }));

  for (const name of Object.keys(operations) as OperationName[]) {
    const { method, path } = operations[name];
    app.on(method, path.replace(/\{(\w+)\}/g, ':$1'), serveOperation(name, services));
  }

  app.get('/healthz', async (context) => {
    await sql`select 1`.execute(db);
    return context.json({ meta: { valid: true } });
  });
  if (browserFolder) app.get('/acetate/:file', serveFiles(browserFolder));

  app.notFound((context) => {
    const { method, path } = context.req;
    return answerError(new ApiError(404, `There is nothing at ${method} ${path}.`), context);
  });
  app.onError((error, context) => {
    if (error instanceof ApiError) return answerError(error, context);
    log.error(toLogged(error), `${context.req.method} ${context.req.path} failed.`);
    const unexpected = new ApiError(500, 'The server met an unexpected error.');
    return answerError(explainFailure(error) ?? unexpected, context);
  });
  return app;
}

function refuseLargeBody(): never {
  throw new ApiError(413, `A request's body may be at most ${MAX_BODY_MEGABYTES} MB.`);
}

function answerError(error: ApiError, context: Context): Response {
  const body = { meta: { valid: false, message: error.message }, ...error.details };
  return context.json(body, error.status as ContentfulStatusCode, { 'Cache-Control': 'no-store' });
}
