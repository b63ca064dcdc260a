import type { Assets } from '../content/asset.ts';
import { isEqual, isObject, type Json, type JsonObject, own } from '../json/json.ts';
import type { Path } from '../json/paths.ts';
import { setValue } from './build.ts';
import type { SetEdit, Target } from './edit.ts';

/**
 * The edits that turn `opened` into `saved`, for the object at `path`. They touch only the keys that
 * differ, and record what was opened, so a colleague's work since is either kept or asked about.
 */
export function setDifference(
  assets: Assets,
  target: Target,
  path: Path,
  opened: JsonObject,
  saved: JsonObject,
): SetEdit[] {
  function compare(at: Path, from: Json | undefined, to: Json | undefined): SetEdit[] {
    if (isEqual(from, to)) return [];
    if (!isObject(from) || !isObject(to)) return [{ ...setValue(assets, target, at, to), from }];
    const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
    return [...keys].flatMap((key) => compare([...at, key], own(from, key), own(to, key)));
  }
  return compare(path, opened, saved);
}
