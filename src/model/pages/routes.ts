import { type Asset, isPage } from '../content/asset.ts';
import { percentDecode } from './urls.ts';

/** Each template subtype, with the route that it activates. */
export const TEMPLATE_ROUTES = [
  { subtype: 'Landing', pattern: '/' },
  { subtype: 'Search', pattern: '/search' },
  { subtype: 'Asset', pattern: '/asset/{id}' },
  { subtype: 'Unit', pattern: '/unit/{id}' },
  { subtype: 'Lesson', pattern: '/lesson/{id}' },
  { subtype: 'Mini-Lesson', pattern: '/mini-lesson/{id}' },
  { subtype: 'Channels', pattern: '/channel/{id}' },
  { subtype: 'Concept', pattern: '/concept/{id}' },
  { subtype: 'Topic', pattern: '/topic/{id}' },
  { subtype: 'Subject', pattern: '/subject/{id}' },
  { subtype: 'Grade', pattern: '/grade/{id}' },
  { subtype: 'Pricing', pattern: '/pricing' },
] as const;

/** The route that templates of a subtype draw, if there is one. */
export function routeOf(subtype: string): string | undefined {
  return TEMPLATE_ROUTES.find((route) => route.subtype === subtype)?.pattern;
}

/** The subtype whose template draws content that has no template of its own. */
export const FALLBACK_SUBTYPE = 'Asset';

export type RouteMatch =
  | { kind: 'template'; subtype: string; id?: string }
  | { kind: 'id'; id: string }
  | { kind: 'slug-or-id'; name: string };

/** What a path asks for. The case of fixed words and a trailing slash change nothing. */
export function matchRoute(path: string): RouteMatch | undefined {
  const [head, id, ...extra] = path.split('/').filter(Boolean).map(percentDecode);
  if (extra.length > 0) return undefined;

  const pattern = `/${head?.toLowerCase() ?? ''}${id === undefined ? '' : '/{id}'}`;
  const route = TEMPLATE_ROUTES.find((candidate) => candidate.pattern === pattern);
  if (route) return { kind: 'template', subtype: route.subtype, id };
  if (id !== undefined) return pattern === '/pages/{id}' ? { kind: 'id', id } : undefined;
  return head === undefined ? undefined : { kind: 'slug-or-id', name: head };
}

/** The path to link an asset by: its first slug, else its subtype's route, else its id. */
export function pathOf(asset: Asset): string {
  const [slug] = asset.slugs;
  if (slug) return `/${encodeURIComponent(slug.slug)}`;

  const id = encodeURIComponent(asset.id);
  const route = routeOf(asset.subtype.name);
  if (route?.includes('{id}') && !asset.is_a_cloneable_template) {
    return route.replace('{id}', id);
  }
  return isPage(asset) ? `/pages/${id}` : `/asset/${id}`;
}
