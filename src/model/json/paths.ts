import { isObject, type Json, type JsonObject, own } from './json.ts';

/** Keys leading into nested objects. Never an index: an array is replaced whole. */
export type Path = readonly string[];

/** The value at `path`, or undefined when any key on the way is absent. */
export function readPath(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce((value, key) => (isObject(value) ? own(value, key) : undefined), root);
}

/** How many keys at the end of `path` do not exist in `root`. */
export function countAbsentKeys(root: JsonObject, path: Path): number {
  return path.filter((_, index) => readPath(root, path.slice(0, index + 1)) === undefined).length;
}

/** Whether something other than an object stands where `path` needs one. */
export function isPathBlocked(root: JsonObject, path: Path): boolean {
  return path.some((_, index) => {
    const parent = readPath(root, path.slice(0, index));
    return parent !== undefined && !isObject(parent);
  });
}

/**
 * A copy of `root` with `value` at `path`, creating objects on the way. `undefined` deletes the key,
 * and with it up to `prune` enclosing objects that it leaves empty.
 */
export function writePath<Root extends JsonObject>(
  root: Root,
  path: Path,
  value: Json | undefined,
  prune = 0,
): Root {
  const [key, ...rest] = path;
  if (key === undefined) return root;

  let next = value;
  if (rest.length > 0) {
    const child = own(root, key);
    if (child === undefined && value === undefined) return root;
    next = writePath(isObject(child) ? child : {}, rest, value, prune);
    if (rest.length <= prune && Object.keys(next).length === 0) next = undefined;
  }

  if (next !== undefined) return { ...root, [key]: next };
  const { [key]: _deleted, ...others } = root;
  return others as Root;
}
