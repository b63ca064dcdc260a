import { TEMPLATE_ROUTES } from '../pages/routes.ts';
import type { Asset } from './asset.ts';

const MAX_SLUG_LENGTH = 200;

/** First segments that the server, the launcher and the route by id use. */
const SYSTEM_SEGMENTS = ['acetate', 'admin', 'docs', 'healthz', 'pages', 'v1'];

/** Why the result of `slugify` cannot be a slug. `reserved` adds an app's own routes. */
export function findSlugFault(slug: string, reserved: readonly unknown[] = []): string | undefined {
  if (slug === '') return 'A slug needs at least one letter or digit.';
  if (slug.length > MAX_SLUG_LENGTH) return `A slug may be at most ${MAX_SLUG_LENGTH} characters.`;

  const routes = TEMPLATE_ROUTES.map(({ pattern }) => pattern.split('/')[1]);
  return [...routes, ...SYSTEM_SEGMENTS, ...reserved].includes(slug)
    ? `"${slug}" is reserved for one of the app's own routes.`
    : undefined;
}

export const slugsOf = (asset: Asset) => asset.slugs.map(({ slug }) => slug);
