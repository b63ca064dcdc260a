export type Json = string | number | boolean | null | Json[] | JsonObject;

/** A key that holds `undefined` counts as absent, as it does once serialized. */
export type JsonObject = { [key: string]: Json | undefined };

/** Whether `value` is an object with keys: not null, and not an array. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key without reaching the prototype, so `constructor` and `__proto__` are plain keys. */
export function own<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A value as text. `String` would throw for an object with a key such as `toString`. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join();
  return isObject(value) ? JSON.stringify(value) : String(value ?? '');
}

/** Deep equality of JSON values. The order of keys is ignored. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  // Plain loops, since whole pages are compared when they load.
  for (const key of Object.keys(a)) if (!isEqual(a[key], own(b, key))) return false;
  for (const key of Object.keys(b))
    if (!Object.hasOwn(a, key) && b[key] !== undefined) return false;
  return true;
}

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
