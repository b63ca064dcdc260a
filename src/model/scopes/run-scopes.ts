import type { Json, JsonObject } from '../json/json.ts';
import { bindValues, boundPaths } from './bindings.ts';
import type { CustomScope } from './scopes.ts';

export type ReadScope = (type: string, args: JsonObject) => Promise<Json | undefined>;

/**
 * Starts every custom scope, and returns each one's data by key. An argument may bind `known` or an
 * earlier custom scope, which it then waits for; all the others run side by side.
 */
export function runScopes(
  customScopes: readonly CustomScope[],
  known: JsonObject,
  read: ReadScope,
): Map<string, Promise<Json | undefined>> {
  const running = new Map<string, Promise<Json | undefined>>();
  for (const { key, type, args } of customScopes) {
    const named = boundPaths(args).map((path) => path.split('.')[0]);
    const needed = [...running].filter(([earlier]) => named.includes(earlier));
    const data = Promise.all(needed.map(async ([name, value]) => [name, await value])).then(
      (loaded) => read(type, bindValues(args, { ...known, ...Object.fromEntries(loaded) })),
    );
    running.set(key, data);
  }
  return running;
}
