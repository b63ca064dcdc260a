import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError, type User } from '../../api/index.ts';

/** Requests a minute, on each instance. 0 means no limit. */
export interface RateLimits {
  /** For each member of staff, wherever they are. */
  perUser: number;
  /** For all who have no valid token at one address, which may be a whole school's. */
  perAddress: number;
  /** How many proxies stand before the server. Left out, `X-Forwarded-For` is taken on trust. */
  proxies?: number;
}

export const DEFAULT_RATE_LIMITS: RateLimits = { perUser: 6000, perAddress: 30_000 };

const MAX_ADDRESS_LENGTH = 64;

/** Counts a request, and throws a 429 that names the limit if it is one too many. */
export type CountRequest = (context: Context, user: User | undefined) => Promise<void>;

export function createRateLimit(limits: RateLimits = { perUser: 0, perAddress: 0 }): CountRequest {
  const countUser = createCounter(limits.perUser, 'user');
  const countAddress = createCounter(limits.perAddress, 'address');
  return (context, user) =>
    user ? countUser(context, user.id) : countAddress(context, addressOf(context, limits.proxies));
}

function createCounter(points: number, counted: string) {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (context: Context, key: string | undefined) => {
    if (points === 0 || key === undefined) return;
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      context.header('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
      throw new ApiError(429, `The rate limit is ${points} requests a minute for each ${counted}.`);
    });
  };
}

/** Each proxy adds the address that it heard from, so only so many from the end can be relied on. */
function addressOf(context: Context, proxies = Number.POSITIVE_INFINITY): string | undefined {
  const bindings: Partial<HttpBindings> | undefined = context.env;
  const forwarded = context.req.header('X-Forwarded-For')?.split(',') ?? [];
  const hops = [...forwarded, bindings?.incoming?.socket.remoteAddress];
  return hops[Math.max(hops.length - 1 - proxies, 0)]?.trim().slice(0, MAX_ADDRESS_LENGTH);
}
