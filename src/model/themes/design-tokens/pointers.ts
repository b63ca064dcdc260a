import { isObject, type Json, type JsonObject, own } from '../../json/json.ts';
import { splitPointer } from '../../json/json-pointer.ts';
import { refuse } from './source-token.ts';

export function valueAt(document: JsonObject, path: readonly string[]): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return value[Number(key)];
    return isObject(value) ? own(value, key) : undefined;
  }, document);
}

/** Replaces each `$ref`: to a whole token by an alias, and to a part of one by that part. */
export function followPointers(value: Json, document: JsonObject, passed: string[] = []): Json {
  if (Array.isArray(value)) return value.map((item) => followPointers(item, document, passed));
  if (!isObject(value)) return value;
  const pointer = value.$ref;
  if (typeof pointer !== 'string') {
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [
        key,
        followPointers(part ?? null, document, passed),
      ]),
    );
  }
  if (!pointer.startsWith('#/')) refuse(`${pointer} points outside its file.`);
  if (passed.includes(pointer)) refuse(`${pointer} leads back to itself.`);

  const path = splitPointer(pointer);
  if (path.at(-1) === '$value') path.pop();
  if (!path.includes('$value')) return `{${path.join('.')}}`;
  const part = valueAt(document, path) ?? refuse(`${pointer} points at nothing.`);
  return followPointers(part, document, [...passed, pointer]);
}
