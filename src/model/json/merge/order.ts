import { diffArrays } from 'diff/lib/diff/array.js';
import { isReordered, weave } from '../lists.ts';

type Ids = readonly string[];

/** The ids in both lists that have changed places. As few as will explain the new order. */
export function movedIds(before: Ids, after: Ids): Set<string> {
  const [had, has] = [new Set(before), new Set(after)];
  const parts = diffArrays(
    before.filter((id) => has.has(id)),
    after.filter((id) => had.has(id)),
  );
  return new Set(parts.flatMap(({ added, value }) => (added ? value : [])));
}

/**
 * Puts the ids that `stays` keeps in an order that has both sides' moves. Where no order has, it is
 * mine, unless `clash` chooses theirs.
 */
export function mergeOrder(
  base: Ids,
  mine: Ids,
  theirs: Ids,
  stays: (id: string) => boolean,
  clash: () => string | undefined,
): string[] {
  const [own, other] = [mine.filter(stays), theirs.filter(stays)];
  const moved = movedIds(base, own);
  const ids = weave(
    other.filter((id) => !moved.has(id)),
    own,
  );
  const bothMoved = moved.size > 0 && isReordered(base, other);
  const clashes = bothMoved && [own, other].some((side) => losesMove(base, side, ids));
  if (!clashes) return ids;
  return clash() === 'theirs' ? weave(other, own) : weave(own, other);
}

/** Whether two ids that `side` has swapped stand in `merged` as they did before. */
function losesMove(base: Ids, side: Ids, merged: Ids): boolean {
  const indexesIn = (ids: Ids) => new Map(ids.map((id, index) => [id, index]));
  const [before, after] = [indexesIn(base), indexesIn(merged)];
  const places = side.flatMap((id) => {
    const [was, is] = [before.get(id), after.get(id)];
    return was === undefined || is === undefined ? [] : { was, is };
  });
  return places.some((first, index) =>
    places.slice(index + 1).some((second) => first.was > second.was && first.is > second.is),
  );
}
