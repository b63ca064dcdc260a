import { isObject, own } from './json.ts';

/**
 * Returns a value equal to `next` in which every part that `previous` also has keeps its identity.
 * Memoized views then skip whatever a reply left unchanged.
 */
export function reuse<Value>(previous: unknown, next: Value): Value {
  if (previous === next) return next;

  if (Array.isArray(previous) && Array.isArray(next)) {
    const items = next.map((item, index) => reuse(previous[index], item));
    const same = items.length === previous.length && items.every((item, i) => item === previous[i]);
    return (same ? previous : items) as Value;
  }

  if (isObject(previous) && isObject(next)) {
    const entries = Object.entries(next).map(
      ([key, value]) => [key, reuse(own(previous, key), value)] as const,
    );
    const same =
      entries.length === Object.keys(previous).length &&
      entries.every(([key, value]) => Object.hasOwn(previous, key) && value === previous[key]);
    return (same ? previous : Object.fromEntries(entries)) as Value;
  }

  return next;
}
