import { isMediaFile } from '../../media/media.ts';
import { isMathAttrs } from '../../rich-text/rich-text.ts';
import { isEqual, isObject, type Json, type JsonObject, own } from '../json.ts';
import { mergeOrder } from './order.ts';
import type { Keep } from './sequences.ts';
import { align, isTextNode, mergeInline, mergeText } from './sequences.ts';
import { isSameTree, mergeTrees } from './trees.ts';

/** Undefined stands for a key that is absent, or an item that is not there. */
type Value = Json | undefined;

/** The keys by which the items of an array can be told apart. */
const ID_KEYS = ['id', 'tokenName'];

export interface MergeConflict {
  /** Keys from the top. An item is named by its id if it has one, else by its index in the base. */
  path: (string | number)[];
  base: Value;
  mine: Value;
  theirs: Value;
}

/** Whose words stay where both sides have changed the same ones. */
export type Choice = Keep | 'theirs';

export interface MergeOptions {
  /**
   * Settles conflicts as narrowly as it can, all alike or each by itself. Within a text, only the words
   * that clash are chosen, and `both` gives theirs followed by mine. It also keeps a value that one side has removed.
   */
  keep?: Choice | ((conflict: MergeConflict) => Choice);
}

export interface Merged {
  /** Both sides' changes, and mine wherever they conflict. */
  value: Value;
  conflicts: MergeConflict[];
}

/**
 * Joins two sets of changes to one JSON value. Objects merge by key, arrays by item, text by words,
 * and rich text by blocks and then words. In a tree of nodes, an edit follows a node that has moved.
 */
export function merge(
  base: Value,
  mine: Value,
  theirs: Value,
  { keep }: MergeOptions = {},
): Merged {
  const conflicts: MergeConflict[] = [];

  /** Notes a conflict, and answers how it is settled. */
  function clash(conflict: MergeConflict): Choice | undefined {
    conflicts.push(conflict);
    return typeof keep === 'function' ? keep(conflict) : keep;
  }

  function settle(conflict: MergeConflict): Value {
    const { base, mine, theirs } = conflict;
    const choice = clash(conflict);
    if (choice === 'theirs') return mergeWording(base, theirs, mine, 'mine') ?? theirs;
    const narrowed = choice && mergeWording(base, mine, theirs, choice);
    if (narrowed !== undefined) return narrowed;
    return choice === 'both' && mine === undefined ? theirs : mine;
  }

  function mergeValues(sides: MergeConflict): Value {
    const { base, mine, theirs } = sides;
    if (isEqual(mine, theirs) || isEqual(base, theirs)) return mine;
    if (isEqual(base, mine)) return theirs;
    return mergeParts(sides) ?? settle(sides);
  }

  /** Undefined where the sides cannot be taken apart and joined. */
  function mergeParts({ path, base, mine, theirs }: MergeConflict): Value {
    if (isWording(mine) || isWording(theirs)) return mergeWording(base, mine, theirs);

    const [list, object] = base === undefined ? [[], {}] : [base, base];
    if (Array.isArray(list) && Array.isArray(mine) && Array.isArray(theirs))
      return mergeArrays(path, list, mine, theirs);
    if (!isObject(object) || !isObject(mine) || !isObject(theirs)) return undefined;

    // One file's address with another's size would be neither, as would one's LaTeX with another's MathML.
    if (isMediaFile(mine) || isMathAttrs(mine)) return undefined;
    const trees = { base: object, mine, theirs };
    if (isSameTree(trees)) return mergeTrees(path, trees, { mergeValues, clash });
    const keys = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])];
    const entries = keys.map((key) => [key, mergeKey(path, key, object, mine, theirs)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  function mergeKey(path: MergeConflict['path'], key: string, ...holders: JsonObject[]): Value {
    const [base, mine, theirs] = holders.map((holder) => own(holder, key));
    return mergeValues({ path: [...path, key], base, mine, theirs });
  }

  function mergeArrays(path: MergeConflict['path'], base: Json[], mine: Json[], theirs: Json[]) {
    const sides = [base, mine, theirs];
    const idKey = ID_KEYS.find((key) => sides.every((items) => byId(items, key)));
    if (!idKey) return mergeByPlace(path, base, mine, theirs);

    const holders = sides.map((items) => byId(items, idKey) ?? {});
    const [before = [], own = [], other = []] = sides.map((items) =>
      items.map((item) => String((item as JsonObject)[idKey])),
    );
    const items = new Map(
      [...new Set([...own, ...other])].map((id) => [id, mergeKey(path, id, ...holders)]),
    );
    const stays = (id: string) => items.get(id) !== undefined;
    const ids = mergeOrder(before, own, other, stays, () => clash({ path, base, mine, theirs }));
    return ids.map((id) => items.get(id) ?? null);
  }

  function mergeByPlace(path: MergeConflict['path'], base: Json[], mine: Json[], theirs: Json[]) {
    const [own, other] = [align(base, mine), align(base, theirs)];
    const holds = (items: Json[], item: Json) => items.some((each) => isEqual(each, item));

    // A move looks like a removal and an addition. Made by both sides, it would repeat or revive the item.
    const added = [...own.added, ...other.added].flat();
    const isMovedTwice = base.some(
      (item, index) =>
        !isEqual(own.kept[index], item) && !isEqual(other.kept[index], item) && holds(added, item),
    );
    // What both put in one gap counts once. In different gaps, it has no one right place.
    const ownNews = own.added.map((items, index) => without(items, other.added[index]));
    const otherNews = other.added.map((items, index) => without(items, own.added[index]));
    const isAddedTwice = ownNews.flat().some((item) => holds(otherNews.flat(), item));
    if (isMovedTwice || isAddedTwice) return undefined;

    return other.added.flatMap((first, index) => {
      const second = ownNews[index] ?? [];
      const item = mergeValues({
        path: [...path, index],
        base: base[index],
        mine: own.kept[index],
        theirs: other.kept[index],
      });
      return [...first, ...second, ...(item === undefined ? [] : [item])];
    });
  }

  return { value: mergeValues({ path: [], base, mine, theirs }), conflicts };
}

/** The items by their ids, if each has one of its own under `key`. */
function byId(items: Json[], key: string): JsonObject | undefined {
  const entries = items.flatMap((item) =>
    isObject(item) && typeof item[key] === 'string' ? [[item[key], item]] : [],
  );
  const found = Object.fromEntries(entries);
  return Object.keys(found).length === items.length ? found : undefined;
}

/** Whether a value is a text, or the content of a block of rich text. */
const isWording = (value: Value) =>
  typeof value === 'string' || (Array.isArray(value) && value.some(isTextNode));

/** Undefined unless both sides are wording of one kind, and can be merged. */
function mergeWording(base: Value, mine: Value, theirs: Value, keep?: Keep): Value {
  if (typeof mine === 'string' && typeof theirs === 'string')
    return mergeText(typeof base === 'string' ? base : '', mine, theirs, keep);
  if (!Array.isArray(mine) || !Array.isArray(theirs) || ![mine, theirs].some(isWording))
    return undefined;
  return mergeInline(Array.isArray(base) ? base : [], mine, theirs, keep);
}

/** `items`, less one equal item for each of `others`. */
function without(items: Json[], others: Json[] = []): Json[] {
  const left = [...others];
  return items.filter((item) => {
    const index = left.findIndex((other) => isEqual(other, item));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}
