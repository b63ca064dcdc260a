import { isEqual, isObject, own } from './json.ts';

/**
 * Returns a value equal to `next` in which every part that `previous` also has keeps its identity.
 * Memoized views then skip whatever a reply left unchanged.
 */
export function reuse<Value>(previous: unknown, next: Value): Value {
  if (isEqual(previous, next)) return previous as Value;
  if (Array.isArray(previous) && Array.isArray(next)) {
    return next.map((item, index) => reuse(previous[index], item)) as Value;
  }
  if (!isObject(previous) || !isObject(next)) return next;
  const entries = Object.entries(next).map(([key, value]) => [
    key,
    reuse(own(previous, key), value),
  ]);
  return Object.fromEntries(entries);
}
