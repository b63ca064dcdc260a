/** The fewest letters to add, drop or change. */
function distance(a: string, b: string): number {
  let row = [...Array(b.length + 1).keys()];
  for (const letter of a) {
    let left = (row[0] ?? 0) + 1;
    const above = row;
    row = [left];
    for (let index = 0; index < b.length; index++) {
      const changed = (above[index] ?? 0) + (letter === b[index] ? 0 : 1);
      left = Math.min(changed, left + 1, (above[index + 1] ?? 0) + 1);
      row.push(left);
    }
  }
  return row.at(-1) ?? 0;
}

/** The name that was probably meant, if any is near. */
export function nearestName(given: string, names: readonly string[]): string | undefined {
  const away = (name: string) => distance(given.toLowerCase(), name.toLowerCase());
  const [nearest] = names.toSorted((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= Math.max(given.length, nearest.length) / 2
    ? nearest
    : undefined;
}
