import { standsAlone } from '../../../model/content/availability.ts';
import { slugsOf } from '../../../model/content/slug-rules.ts';
import { type Asset, isPage, routeOf } from '../../../model/index.ts';
import { fixedRouteOf, pathOfSlug } from '../../../model/pages/route-paths.ts';

/**
 * The paths at which an asset is drawn by itself. For a page of a fixed route, such as `/pricing`, and
 * for that route's template, the route is among them.
 */
export function pathsOf(asset: Asset): string[] {
  const fixedRoute = fixedRouteOf(asset.subtype.name);
  const fixed = fixedRoute && isPage(asset) ? [fixedRoute] : [];
  if (!standsAlone(asset)) return fixed;

  const route = routeOf(asset.subtype.name);
  const patterns = [route?.includes('{id}') ? route : [], '/pages/{id}', '/asset/{id}', '/{id}'];
  return [
    ...fixed,
    ...slugsOf(asset).map(pathOfSlug),
    ...patterns.flat().map((pattern) => pattern.replace('{id}', encodeURIComponent(asset.id))),
  ];
}
