// Kept out of routes.ts, which every pupil and the overlay's shell download.
import { routeOf } from './routes.ts';

/** The path that reaches a page whatever its slugs and its subtype. */
export const pathOfId = (id: string) => `/pages/${encodeURIComponent(id)}`;

export const pathOfSlug = (slug: string) => `/${encodeURIComponent(slug)}`;

/** A name from an address, spelt as slugs are stored. */
export const asSlug = (name: string) => name.normalize().toLowerCase();

/** A subtype's route if that names no asset, as `/pricing` does not. */
export function fixedRouteOf(subtype: string): string | undefined {
  const route = routeOf(subtype);
  return route?.includes('{id}') ? undefined : route;
}
