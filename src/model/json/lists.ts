type Ids = readonly string[];

/**
 * `theirs` with the change from `base` to `mine` made to it, so that what either side added or removed
 * stays so. If both changed the order, mine stands.
 */
export function mergeIds(base: Ids, mine: Ids, theirs: Ids): string[] {
  const [had, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)];
  const stays = (id: string) => !had.has(id) || (inMine.has(id) && inTheirs.has(id));
  const [leading, other] = isReordered(base, mine) ? [mine, theirs] : [theirs, mine];
  return weave(leading.filter(stays), other.filter(stays));
}

/** Whether the ids that both lists have stand in another order. */
export function isReordered(before: Ids, after: Ids): boolean {
  const [had, has] = [new Set(before), new Set(after)];
  const kept = before.filter((id) => has.has(id));
  return after.filter((id) => had.has(id)).some((id, index) => id !== kept[index]);
}

/** `order`, joined by the ids that only `other` has. Each stands before what follows it in `other`. */
export function weave(order: Ids, other: Ids): string[] {
  const known = new Set(order);
  const runsBefore = new Map<string, string[]>();
  let run: string[] = [];
  for (const id of new Set(other)) {
    if (known.has(id)) {
      runsBefore.set(id, run);
      run = [];
    } else {
      run.push(id);
    }
  }
  return [...[...known].flatMap((id) => [...(runsBefore.get(id) ?? []), id]), ...run];
}

/** The ids that a list has gained. */
export function addedTo(before: Ids = [], after: Ids = []): string[] {
  const had = new Set(before);
  return after.filter((id) => !had.has(id));
}
