import type { Asset } from '../content/asset.ts';
import type { Json, JsonObject } from '../json/json.ts';
import { isObject } from '../json/json.ts';
import { type ByLevel, LEVELS, type Level } from '../pages/levels.ts';
import { pathOf } from '../pages/routes.ts';
import { bindValues, boundPaths } from './bindings.ts';

export type ReadScope = (type: string, args: JsonObject) => Promise<Json | undefined>;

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

export type ScopeStatus = 'loading' | 'ready' | 'failed';

/** A state to show a scope in. Only a ready one has data. */
export interface ScopeOverride {
  status: ScopeStatus;
  data?: Json;
}

const SCOPES_AT_ONCE = 8;

export const BUILT_IN_SCOPES = ['products', 'user', 'route', 'asset'];

/** An entry of `settings.scopes`. `values` holds name, custom, await, enabled and the arguments. */
export type StoredScope = { type: string; values?: JsonObject };

export function isStoredScope(entry: Json): entry is StoredScope {
  return isObject(entry) && typeof entry.type === 'string' && isObject(entry.values ?? {});
}

/** The entries of `settings.scopes`, whatever they are, so that a save keeps what it cannot read. */
export function scopeEntries(settings: JsonObject | undefined): Json[] {
  return Array.isArray(settings?.scopes) ? settings.scopes : [];
}

/** The name that bindings use: the custom key, else the type. */
export function scopeKey({ type, values }: StoredScope): string {
  return (typeof values?.custom === 'string' && values.custom.trim()) || type;
}

/**
 * The enabled custom scopes of a route, from each level's `settings.scopes`. For each key the nearest
 * level wins, so a page can also switch off a scope of its template.
 */
export function cascadeScopes(settings: ByLevel<JsonObject>): CustomScope[] {
  const winners = new Map<string, CustomScope>();
  for (const level of LEVELS) {
    for (const scope of scopeEntries(settings[level]).filter(isStoredScope)) {
      const key = scopeKey(scope);
      const { name, custom: _key, await: waits, enabled, ...args } = scope.values ?? {};
      const label = typeof name === 'string' ? name : key;
      if (enabled === false) winners.delete(key);
      else
        winners.set(key, {
          key,
          type: scope.type,
          name: label,
          await: waits === true,
          args,
          level,
        });
    }
  }
  return [...winners.values()];
}

/** An asset as bindings see it. */
export function toAssetScope(asset: Asset): JsonObject {
  const { id, title, description, language, parent_id, settings, public_info } = asset;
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
    public_info,
    extended_data,
  };
}

/** The page's own scopes, with the URL's query added as `route.query`. */
export function withQuery(scopes: JsonObject, query: Record<string, string>): JsonObject {
  return { ...scopes, route: { ...(isObject(scopes.route) ? scopes.route : {}), query } };
}

/**
 * Starts every custom scope, and returns each one's data by key. An argument may bind `known` or an
 * earlier custom scope, which it then waits for; the others run side by side, a few at a time.
 */
export function runScopes(
  customScopes: readonly CustomScope[],
  known: JsonObject,
  read: ReadScope,
): Map<string, Promise<Json | undefined>> {
  const running = new Map<string, Promise<Json | undefined>>();
  const started: Promise<unknown>[] = [];
  for (const { key, type, args } of customScopes) {
    const named = boundPaths(args).map((path) => path.split('.')[0] ?? '');
    const needed = named.filter((name) => running.has(name));
    const loading = Promise.all(needed.map(async (name) => [name, await running.get(name)]));
    const data = Promise.all([loading, started.at(-SCOPES_AT_ONCE)]).then(([loaded]) =>
      read(type, bindValues(args, { ...known, ...Object.fromEntries(loaded) })),
    );
    running.set(key, data);
    started.push(data.catch(() => {}));
  }
  return running;
}
