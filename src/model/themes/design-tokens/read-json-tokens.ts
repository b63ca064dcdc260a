import { isEqual, isObject, type Json, type JsonObject, own } from '../../json/json.ts';
import { splitPointer } from '../../json/json-pointer.ts';
import { toDtcgValue } from './export-dtcg.ts';
import {
  aliasesIn,
  type ExactRow,
  nameOf,
  refuse,
  type SourceToken,
  Unconvertible,
} from './source-token.ts';

const textOf = (value: Json | undefined) => (typeof value === 'string' ? value : undefined);
const childrenOf = (group: JsonObject) =>
  Object.entries(group).filter(([key]) => key === '$root' || !key.startsWith('$'));

function isToken(node: JsonObject): boolean {
  if ('$value' in node || '$ref' in node) return true;
  // A group may hold tokens that are called "value" and "type".
  return 'value' in node && (typeof node.type === 'string' || !isObject(node.value));
}

/** The tokens of a DTCG or Tokens Studio document. Sets come in the order in which they apply. */
export function readJsonTokens(file: string, document: JsonObject): SourceToken[] {
  const tokens = readGroups(file, document);
  if (!hasSets(document, tokens)) return tokens;

  const listed = valueAt(document, ['$metadata', 'tokenSetOrder']);
  const order = Array.isArray(listed) ? listed : [];
  const rank = (set: string) => (order.includes(set) ? order.indexOf(set) : order.length);
  return tokens
    .map((token) =>
      token.path.length > 1 ? { ...token, set: token.path[0], path: token.path.slice(1) } : token,
    )
    .sort((a, b) => rank(a.set ?? '') - rank(b.set ?? ''));
}

/** Nothing need mark the top level as sets, but aliases leave a set's name out. */
function hasSets(document: JsonObject, tokens: readonly SourceToken[]): boolean {
  if ('$themes' in document || '$metadata' in document) return true;
  if (tokens.some(({ path, fault }) => path.length < 2 && !fault)) return false;
  const aliases = tokens.flatMap(({ value }) => aliasesIn(value));
  const countFound = (skipped: number) => {
    const names = new Set(tokens.map(({ path }) => nameOf(path.slice(skipped))));
    return aliases.filter((alias) => names.has(alias)).length;
  };
  return countFound(1) > countFound(0);
}

function readGroups(file: string, document: JsonObject): SourceToken[] {
  const tokens: SourceToken[] = [];

  function read(node: Json | undefined, path: string[], inherited?: string, bases: string[] = []) {
    if (!isObject(node)) {
      tokens.push({ file, path, fault: 'It is neither a token with a $value nor a group.' });
      return;
    }
    try {
      if (path.length > 0 && isToken(node)) {
        tokens.push({ file, path, ...readToken(node, document, inherited) });
        for (const [key, child] of childrenOf(node)) {
          if (isObject(child) && '$value' in child) read(child, [...path, key], inherited, bases);
        }
        return;
      }
      const passed = [...bases];
      const group = withBase(node, document, passed);
      const type = textOf(group.$type) ?? textOf(group.type) ?? inherited;
      const children = childrenOf(group).filter(
        ([key, child]) => !(['type', 'description'].includes(key) && typeof child === 'string'),
      );
      if (children.length === 0 && path.length > 0 && (group.$type ?? group.type))
        refuse('It has no value.');
      for (const [key, child] of children) read(child, [...path, key], type, passed);
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      tokens.push({ file, path, fault: error.message });
    }
  }

  read(document, []);
  return tokens;
}

/** The group over the one that it `$extends`. `passed` collects the bases, to notice a cycle. */
function withBase(group: JsonObject, document: JsonObject, passed: string[]): JsonObject {
  const { $extends, ...members } = group;
  const target = textOf(isObject($extends) ? $extends.$ref : $extends);
  if (!target) return group;
  if (passed.includes(target)) refuse(`It extends ${target}, which leads back to it.`);
  passed.push(target);
  const path = target.startsWith('#') ? splitPointer(target) : target.slice(1, -1).split('.');
  const base = valueAt(document, path);
  if (!isObject(base) || isToken(base)) refuse(`It extends ${target}, which is no group here.`);
  return mergeGroups(withBase(base, document, passed), members);
}

function mergeGroups(base: JsonObject, group: JsonObject): JsonObject {
  const merged = Object.entries(group).map(([key, child]) => {
    const under = valueAt(base, [key]);
    const areGroups = isObject(under) && isObject(child) && !isToken(under) && !isToken(child);
    return [key, areGroups ? mergeGroups(under, child) : child];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function readToken(node: JsonObject, document: JsonObject, inherited?: string) {
  const written = '$ref' in node ? { $ref: node.$ref } : (node.$value ?? node.value);
  const value = followPointers(written ?? refuse('It has no value.'), document);
  return {
    value,
    type: textOf(node.$type) ?? textOf(node.type) ?? inherited,
    // An object of that name is a token of its own.
    alpha: isObject(node.alpha) ? undefined : node.alpha,
    exact: exactRowsOf(node, value),
    modifier:
      valueAt(node, ['$extensions', 'studio.tokens', 'modify']) ??
      valueAt(node, ['$extensions', 'modify']),
  };
}

const isExactRow = (row: Json): row is ExactRow =>
  isObject(row) && typeof row.at === 'number' && typeof row.css === 'string';

/** The rows that an export recorded, unless the value has been edited since. */
function exactRowsOf(node: JsonObject, value: Json): ExactRow[] | undefined {
  const rows = valueAt(node, ['$extensions', 'acetate', 'rows']);
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isExactRow)) return undefined;
  return isEqual(toDtcgValue(rows).$value, value) ? rows : undefined;
}

function valueAt(document: JsonObject, path: readonly string[]): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return value[Number(key)];
    return isObject(value) ? own(value, key) : undefined;
  }, document);
}

/** Replaces each `$ref`: to a whole token by an alias, and to a part of one by that part. */
function followPointers(value: Json, document: JsonObject, passed: string[] = []): Json {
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
