import { type Asset, isObject, type Json, matchRoute, pathOf } from '../../../model/index.ts';
import { asSlug } from '../../../model/pages/route-paths.ts';
import { readsLikeId } from '../../../model/search/references.ts';

/** Each copy, by what its original is found by. */
export interface Copies {
  byId: ReadonlyMap<string, Asset>;
  bySlug: ReadonlyMap<string, Asset>;
}

/** `value`, with each id and path of an original leading to its copy instead. Words stay as they are. */
export function relink<Value extends Json>(value: Value, copies: Copies, key = ''): Value {
  if (typeof value === 'string') return relinkText(value, copies, key) as Value;
  if (Array.isArray(value)) return value.map((item) => relink(item, copies, key)) as Value;
  if (!isObject(value)) return value;
  // A node's text or a run of rich text may spell out an id or a path, and only a link leads anywhere.
  const isWords = (name: string) =>
    typeof value[name] === 'string' &&
    (key === 'text' || (name === 'text' && value.type === 'text'));
  const entries = Object.entries(value).map(([name, item]) => [
    name,
    item === undefined || isWords(name) ? item : relink(item, copies, name),
  ]);
  return Object.fromEntries(entries);
}

function relinkText(text: string, { byId, bySlug }: Copies, key: string): string {
  const [, path, rest] = /^(\/(?!\/)[^?#\s]*)(\S*)$/.exec(text) ?? [];
  if (path === undefined) return (readsLikeId(text, key) && byId.get(text)?.id) || text;

  const route = matchRoute(path);
  if (route?.kind === 'slug-or-id') {
    const copy = bySlug.get(asSlug(route.name)) ?? byId.get(route.name);
    return copy ? pathOf(copy) + rest : text;
  }
  const copy = byId.get(route?.id ?? '');
  return copy ? path.replace(/[^/]+\/?$/, copy.id) + rest : text;
}
