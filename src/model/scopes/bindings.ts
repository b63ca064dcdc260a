import { isObject, type Json, type JsonObject, own } from '../json/json.ts';
import { isMathAttrs } from '../rich-text/rich-text.ts';

const BINDING = /\{\{\s*([^{}\s]+)\s*\}\}/g;
export const ONE_BINDING = new RegExp(`^${BINDING.source}$`);

/** Whether `value` is one binding and nothing else, and so may stand for a value of any type. */
export function isBinding(value: Json | undefined): boolean {
  return typeof value === 'string' && ONE_BINDING.test(value);
}

/** The value at a dotted path such as `asset.title` or `children.0.url`. Nothing is evaluated. */
export function lookUp(scopes: JsonObject, path: string): Json | undefined {
  return path.split('.').reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return key === 'length' ? value.length : value[Number(key)];
    return isObject(value) ? own(value, key) : undefined;
  }, scopes);
}

/** `text` with each `{{path}}` replaced. A path that leads to no word or number leaves a blank. */
export function bindText(text: string, scopes: JsonObject): string {
  if (!text.includes('{{')) return text;
  return text.replace(BINDING, (_, path: string) => {
    const value = lookUp(scopes, path);
    return value === undefined || typeof value === 'object' ? '' : String(value);
  });
}

/**
 * Applies `change` to every string in `value`, keeping the identity of what it leaves alone. Maths is
 * passed over, since `{{2}}` is LaTeX.
 */
export function mapStrings(
  value: Json | undefined,
  change: (text: string) => Json | undefined,
): Json | undefined {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null || isMathAttrs(value)) return value;

  // This runs for every node that a page draws, and nearly always changes nothing.
  let changed: Map<string, Json | undefined> | undefined;
  for (const [key, item] of Object.entries(value)) {
    const next = mapStrings(item, change);
    if (next === item) continue;
    changed ??= new Map(Object.entries(value));
    changed.set(key, next);
  }
  if (!changed) return value;
  return Array.isArray(value)
    ? [...changed.values()].map((item) => item ?? null)
    : Object.fromEntries(changed);
}

/**
 * Binds every string in `values`. A string that is one binding and nothing else takes the scope's
 * value with its type, so `{{children}}` gives a list.
 */
export function bindValues(values: JsonObject, scopes: JsonObject): JsonObject {
  return mapStrings(values, (text) => {
    const path = ONE_BINDING.exec(text)?.[1];
    return path ? lookUp(scopes, path) : bindText(text, scopes);
  }) as JsonObject;
}

/** Every path that `value` binds, once each. */
export function boundPaths(value: Json | undefined): string[] {
  const paths = new Set<string>();
  mapStrings(value, (text) => {
    for (const [, path] of text.matchAll(BINDING)) if (path) paths.add(path);
    return text;
  });
  return [...paths];
}

/** The bound paths that lead nowhere. */
export function unresolvedPaths(value: Json | undefined, scopes: JsonObject): string[] {
  return boundPaths(value).filter((path) => lookUp(scopes, path) === undefined);
}
