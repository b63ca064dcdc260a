/** Turns a host's addresses into Acetate's paths, and back. Both keep their query. */
export interface RouteMap {
  /** `address` is what follows the origin in the address bar. */
  toPath(address: string): string;
  toAddress(path: string): string;
}

/** How a host's addresses differ from Acetate's paths. */
export interface RouteRules {
  /** What every route starts with, such as `/school`. */
  base?: string;
  /** Whether the route stands after the `#`. */
  hash?: boolean;
  /** Acetate's pattern for each of the host's, as `{ '/courses/{id}': '/lesson/{id}' }`. */
  table?: Record<string, string>;
}

export type Routes = RouteRules | RouteMap;

type Rewrite = [from: string, to: string];

const segmentsOf = (path: string) => path.split('/').filter(Boolean);

/** Applies the first rewrite that matches. The case of fixed words and a last slash change nothing. */
function rewrite(path: string, rewrites: Rewrite[]): string {
  const given = segmentsOf(path);
  for (const [from, to] of rewrites) {
    const wanted = segmentsOf(from);
    const matches = (part: string, index: number) =>
      part.startsWith('{') || encodeURI(part).toLowerCase() === given[index]?.toLowerCase();
    if (wanted.length === given.length && wanted.every(matches))
      return to.replace(
        /\{\w+\}|[^/]+/g,
        (part) => given[part.startsWith('{') ? wanted.indexOf(part) : -1] ?? encodeURI(part),
      );
  }
  return path;
}

/** Changes a URL's path, and keeps its query and fragment. */
const changePath = (url: string, change: (path: string) => string) =>
  url.replace(/^[^?#]*/, change);

export function createRouteMap(routes: Routes = {}): RouteMap {
  if ('toPath' in routes) return routes;
  const base = ['', ...segmentsOf(encodeURI(routes.base ?? ''))].join('/');
  const inwards = Object.entries(routes.table ?? {});
  const outwards = inwards.map(([from, to]): Rewrite => [to, from]);

  return {
    toPath: (address) =>
      changePath(routes.hash ? address.replace(/^[^#]*#?\/?/, '/') : address, (path) => {
        const isUnderBase = `${path}/`.toLowerCase().startsWith(`${base}/`.toLowerCase());
        return rewrite((isUnderBase ? path.slice(base.length) : path) || '/', inwards);
      }),
    toAddress: (url) =>
      /^\/(?!\/)/.test(url)
        ? (routes.hash ? '#' : '') + base + changePath(url, (path) => rewrite(path, outwards))
        : url,
  };
}
