import { type Context, Hono } from 'hono';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ApiError, type OperationName, operations } from '../api/index.ts';
import { liveTarget } from './content/commit/live.ts';
import { explainFailure } from './db/failures.ts';
import type { Notifications } from './db/notifications.ts';
import { asCaller, type ConnectionCounts } from './db/share-pool.ts';
import type { Db } from './db/tables.ts';
import { ReplyCache } from './delivery/cache/reply-cache.ts';
import { type CdnLifetime, servePupils } from './delivery/cache/serve-pupils.ts';
import { WritesFirst } from './delivery/cache/writes-first.ts';
import { withOutbox } from './delivery/webhook/outbox.ts';
import { type ContentWebhook, checkContentWebhook, watchOutbox } from './delivery/webhook/send.ts';
import { watchSchedules } from './drafts/schedule.ts';
import { createIdentity, type IdentityOptions, type JwksIdentityOptions } from './http/identity.ts';
import { matchOrigins } from './http/origins.ts';
import { createRateLimit, type RateLimits } from './http/rate-limit.ts';
import { limitBody } from './http/read-input.ts';
import { serveFiles } from './http/serve-files.ts';
import { serveOperation } from './http/serve-operation.ts';
import { consoleLog, type Log, logRequests, toLogged } from './log.ts';
import { FILES_PATH } from './media/files.ts';
import { serveMediaFile } from './media/serve-file.ts';
import type { FileStore } from './media/storage/file-store.ts';
import { createMetrics } from './metrics.ts';
import { createWebhooks } from './team/webhooks.ts';

const RETRY_AFTER_SECONDS = 2;
const HEALTH_PATIENCE_MS = 3000;
const PUPILS_READS = ['readPage', 'readScope', 'listPublishedPaths'] as const;

export interface AppOptions {
  db: Db;
  /** Where uploads are kept: a `folderStore` or a `bucketStore`. Without it, they are refused. */
  files?: FileStore;
  identity: IdentityOptions | JwksIdentityOptions;
  /** From `openDatabase`. Without them there is no event stream, and open tabs poll. */
  notifications?: Notifications;
  /** The origins of hosts on other addresses that may call the API. `https://*.example.com` takes subdomains. */
  allowedOrigins?: string[];
  /** The built `dist/browser`, to serve under `/acetate/`. */
  browserFolder?: string;
  /** A URL that is posted each access request, decision and revocation, as JSON. */
  accessWebhook?: string;
  /** A URL that is posted each review, mention, assignment and failed schedule, as JSON. */
  chatWebhook?: string;
  /** Is posted the paths that have changed for pupils. Give every instance the same. */
  contentWebhook?: ContentWebhook;
  /** Refuses every write with a 503, which makes open tabs keep their edits and try again. */
  readOnly?: boolean;
  /** Without them, requests are not counted. */
  rateLimits?: RateLimits;
  /** The most that pupils' replies may take of this instance's memory. 64 by default. */
  cacheMegabytes?: number;
  /** Without it, caches must ask before each use of a pupil's reply. */
  cdn?: CdnLifetime;
  /** Serves `/metrics` to anyone who can reach it. */
  metrics?: boolean;
  /** From `openDatabase`, for the metrics. */
  countConnections?(): ConnectionCounts;
  /** Hears of each request and failure. Without it, failures go to the console. */
  log?: Log;
}

/**
 * The bundled backend. It keeps nothing outside the database and `files` but a cache; more routes may be
 * added to it. Until the database is closed, it also publishes the drafts whose time has come, and
 * sends the content webhook's messages.
 */
export function createApp(options: AppOptions): Hono {
  const { db, files, allowedOrigins = [], browserFolder, log = consoleLog } = options;
  const cache = new ReplyCache(db, options.cacheMegabytes);
  const { countConnections, cdn, contentWebhook } = options;
  if (contentWebhook) checkContentWebhook(contentWebhook);
  const metrics = createMetrics({ db, countConnections, countCachedBytes: () => cache.bytes });
  const services = {
    db,
    files,
    metrics,
    writesFirst: new WritesFirst(),
    identity: createIdentity(options.identity, log),
    announce: createWebhooks(options, log),
    openLive: contentWebhook ? withOutbox : liveTarget,
    countRequest: createRateLimit(options.rateLimits),
    readOnly: options.readOnly,
    notifications: options.notifications,
  };
  if (!options.readOnly) watchSchedules(db, log, services.openLive, services.announce);
  if (!options.readOnly && contentWebhook) watchOutbox(db, contentWebhook, log);
  const allowsOrigin = matchOrigins(allowedOrigins, log);
  const app = new Hono();

  app.use(logRequests(log));
  // Before the rest, which would read a whole video to tag it.
  if (files) app.get(`${FILES_PATH}:key`, serveMediaFile({ ...services, files, log }));
  for (const name of PUPILS_READS)
    app.get(honoPathOf(name), servePupils(name, services, { cache, allowsOrigin, cdn }));
  app.use(
    cors({
      origin: (origin) => (allowsOrigin(origin) ? origin : null),
      credentials: true,
      maxAge: 600,
      exposeHeaders: ['Retry-After'],
    }),
  );
  app.use(compress());
  const retainedHeaders = [...RETAINED_304_HEADERS, 'access-control-allow-origin'];
  // An ETag takes the whole body, which a stream never has.
  app.get('*', except(operations.streamEvents.path, etag({ retainedHeaders })));

  for (const name of Object.keys(operations) as OperationName[])
    app.on(operations[name].method, honoPathOf(name), serveOperation(name, services));
  // For the routes that a caller adds.
  app.use(limitBody);

  app.get('/healthz', async (context) => {
    await checkHealth(db);
    return context.json({ meta: { valid: true } });
  });
  if (options.metrics) app.get('/metrics', metrics.serve);
  if (browserFolder) app.get('/acetate/:file', serveFiles(browserFolder));

  app.notFound((context) => {
    const { method, path } = context.req;
    return answerError(new ApiError(404, `There is nothing at ${method} ${path}.`), context);
  });
  app.onError((error, context) => {
    const { method, path, raw } = context.req;
    const isFailure = !(error instanceof ApiError) && !raw.signal.aborted;
    if (isFailure) log.error(toLogged(error), `${method} ${path} failed.`);
    const answer = error instanceof ApiError ? error : explainFailure(error);
    if ((answer?.status ?? 500) >= 500) metrics.countFailure(answer?.status ?? 500);
    return answerError(answer ?? new ApiError(500, 'The server met an unexpected error.'), context);
  });
  return app;
}

const honoPathOf = (name: OperationName) => operations[name].path.replace(/\{(\w+)\}/g, ':$1');

/** Opens a transaction as a write would, which a database that is silent or has no room refuses. */
function checkHealth(db: Db) {
  return asCaller({ patienceMs: HEALTH_PATIENCE_MS }, () =>
    db.transaction().execute(async () => {}),
  );
}

function answerError(error: ApiError, context: Context): Response {
  if (error.status === 503)
    context.header('Retry-After', String(error.retryAfterMs / 1000 || RETRY_AFTER_SECONDS));
  const body = { meta: { valid: false, message: error.message }, ...error.details };
  return context.json(body, error.status as ContentfulStatusCode, { 'Cache-Control': 'no-store' });
}
