/**
 * The names, each after all that it refers to. Whatever leads into a cycle is left out, and a
 * reference to an unknown name is ignored. A queue lets a chain be of any length.
 */
export function inDependencyOrder(references: ReadonlyMap<string, readonly string[]>): Set<string> {
  const waitingOn = new Map<string, Set<string>>();
  const referrers = new Map([...references.keys()].map((name) => [name, [] as string[]]));
  const ordered = new Set<string>();
  for (const [name, all] of references) {
    const targets = new Set(all.filter((target) => references.has(target)));
    waitingOn.set(name, targets);
    for (const target of targets) referrers.get(target)?.push(name);
    if (targets.size === 0) ordered.add(name);
  }

  for (const name of ordered) {
    for (const referrer of referrers.get(name) ?? []) {
      const targets = waitingOn.get(referrer);
      if (targets?.delete(name) && targets.size === 0) ordered.add(referrer);
    }
  }
  return ordered;
}
