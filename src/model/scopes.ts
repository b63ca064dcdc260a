import type { Asset } from './asset.ts';
import { isObject, type Json, type JsonObject } from './json.ts';
import { type ByLevel, LEVELS, type Level } from './levels.ts';
import { pathOf } from './routes.ts';

/** A saved call to one of the backend's scope endpoints, ready to run. */
export interface CustomScope {
  /** The name that bindings use: the custom key, else the type. */
  key: string;
  type: string;
  name: string;
  /** Whether rendering waits for the data. */
  await: boolean;
  /** The endpoint's arguments. They may hold bindings. */
  args: JsonObject;
  level: Level;
}

/**
 * The enabled custom scopes of a route, from each level's `settings.scopes`. For each key the nearest
 * level wins, so a page can also switch off a scope of its template.
 */
export function cascadeScopes(settings: ByLevel<JsonObject>): CustomScope[] {
  const winners = new Map<string, CustomScope>();
  for (const level of LEVELS) {
    const stored = settings[level]?.scopes;
    for (const entry of Array.isArray(stored) ? stored : []) {
      const read = readStoredScope(entry, level);
      if (read?.enabled) winners.set(read.scope.key, read.scope);
      else if (read) winners.delete(read.scope.key);
    }
  }
  return [...winners.values()];
}

function readStoredScope(entry: Json, level: Level) {
  if (!isObject(entry) || typeof entry.type !== 'string') return undefined;
  const {
    name,
    custom,
    await: waits,
    enabled,
    ...args
  } = isObject(entry.values) ? entry.values : {};
  const key = (typeof custom === 'string' && custom.trim()) || entry.type;
  const scope: CustomScope = {
    key,
    type: entry.type,
    name: typeof name === 'string' ? name : key,
    await: waits === true,
    args,
    level,
  };
  return { scope, enabled: enabled !== false };
}

/** An asset as bindings see it. */
export function toAssetScope(asset: Asset): JsonObject {
  const { id, title, description, language, parent_id, settings } = asset;
  const { settings: _shownApart, ...extended_data } = asset.extended_data;
  return {
    id,
    title,
    description,
    type: asset.type.name,
    subtype: asset.subtype.name,
    language,
    url: pathOf(asset),
    parent_id,
    settings,
    extended_data,
  };
}

/** The page's own scopes, with the URL's query added as `route.query`. */
export function withQuery(scopes: JsonObject, query: Record<string, string>): JsonObject {
  return { ...scopes, route: { ...(isObject(scopes.route) ? scopes.route : {}), query } };
}
