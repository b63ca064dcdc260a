// What a page's bindings can read, as far as the server can tell without a visitor.
import { ApiError } from '../../api/index.ts';
import { standsAlone } from '../../model/content/availability.ts';
import {
  type Asset,
  BUILT_IN_SCOPES,
  boundPaths,
  compose,
  indexAssets,
  type Json,
  type JsonObject,
  pathOf,
  runScopes,
  toAssetScope,
  toQueryString,
} from '../../model/index.ts';
import { pathOfId } from '../../model/pages/route-paths.ts';
import { toDrawnSections } from '../content/assets/read-assets.ts';
import type { Db } from '../db/tables.ts';
import type { Audience } from '../delivery/audience.ts';
import { builtInScopes, readSources } from '../delivery/pages/read-sources.ts';
import { scopeEndpoints } from '../delivery/scopes/endpoints.ts';

export interface PageScopes {
  scopes: JsonObject;
  canTell(path: string): boolean;
}

/** What only a visit gives. */
const OF_THE_VISIT = ['user', 'route.query'];

const isUnder = (path: string, prefix: string) => `${path}.`.startsWith(`${prefix}.`);

/** Only the built-in scopes, which take no query. */
export function plainScopesOf(audience: Audience, page: Asset): JsonObject {
  const route = { path: pathOf(page), id: page.id, subtype: page.subtype.name };
  return { ...builtInScopes(audience, route), asset: toAssetScope(page) };
}

/** Runs the page's custom scopes only if its own sections bind one. All of them read the database alone. */
export async function readPageScopes(
  db: Db,
  audience: Audience,
  page: Asset,
  sections: Asset[],
  hostScopes: string[],
): Promise<PageScopes> {
  // A template or the root has no asset of its own: each page that it draws brings one.
  const unknown = [...OF_THE_VISIT, ...hostScopes, ...(standsAlone(page) ? [] : ['asset'])];
  const canTell = (path: string) => !unknown.some((prefix) => isUnder(path, prefix));
  const scopes = plainScopesOf(audience, page);
  const paths = boundPaths(sections.map(({ tree }) => tree as Json)).filter(canTell);
  if (paths.every((path) => BUILT_IN_SCOPES.some((name) => isUnder(path, name))))
    return { scopes, canTell };

  const custom = await readCustomScopes(db, audience, page);
  if (!custom) return { scopes, canTell: (path) => canTell(path) && isUnder(path, 'asset') };
  const running = runScopes(custom, scopes, async (type, args) => {
    const texts = Object.fromEntries(new URLSearchParams(toQueryString(args)));
    return scopeEndpoints.find((endpoint) => endpoint.type === type)?.read(db, audience, texts);
  });
  for (const { key, args } of custom) {
    const data = await running.get(key)?.catch(passOverRefusal);
    if (data === undefined || !boundPaths(args).every(canTell)) unknown.push(key);
    else scopes[key] = data;
  }
  return { scopes, canTell };
}

/** Undefined for a page that no route draws. */
async function readCustomScopes(db: Db, { app, user }: Audience, { id }: Asset) {
  const route = { path: pathOfId(id), app: app.id };
  const sources = await readSources(db, route, user, toDrawnSections).catch(passOverRefusal);
  return sources && compose(sources.plan, indexAssets(sources.assets)).customScopes;
}

function passOverRefusal(error: unknown): undefined {
  if (!(error instanceof ApiError) || error.status >= 500) throw error;
}
