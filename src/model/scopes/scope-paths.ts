import type { Json, JsonObject } from '../json/json.ts';

const MAX_DEPTH = 4;
const BINDABLE_KEY = /^[^{}\s.]+$/;

export interface ScopePath {
  path: string;
  value: Json;
}

/** The paths that a binding could name, with their values. A list stands for itself and its first item. */
export function listScopePaths(scopes: JsonObject): ScopePath[] {
  const under = (value: Json | undefined, keys: string[]): ScopePath[] => {
    if (value === undefined || keys.length > MAX_DEPTH) return [];
    const itself = { path: keys.join('.'), value };
    if (Array.isArray(value)) {
      return [
        itself,
        ...under(value.length, [...keys, 'length']),
        ...under(value[0], [...keys, '0']),
      ];
    }
    if (typeof value !== 'object' || value === null) return [itself];
    return Object.entries(value).flatMap(([key, inner]) =>
      BINDABLE_KEY.test(key) ? under(inner, [...keys, key]) : [],
    );
  };
  return under(scopes, []);
}

/** What has been typed of a binding that is open at the caret, as `asset.ti` in `{{asset.ti`. */
export function openBinding(text: string, caret: number): string | undefined {
  return /\{\{\s*([^{}\s]*)$/.exec(text.slice(0, caret))?.[1];
}

/** The text with its open binding finished as `path`, and where the caret then goes. */
export function completeBinding(
  text: string,
  caret: number,
  path: string,
): { text: string; caret: number } {
  const head = `${text.slice(0, text.lastIndexOf('{{', caret - 2))}{{${path}}}`;
  return { text: head + text.slice(caret).replace(/^[^{}\s]*\s*\}\}/, ''), caret: head.length };
}
