/** How many ids one read takes. */
const BATCH = 1000;

/** Looks up any number of ids, one batch after another. */
export async function inBatches<Found>(ids: string[], read: (ids: string[]) => Promise<Found[]>) {
  const found: Found[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    found.push(...(await read(ids.slice(start, start + BATCH))));
  }
  return found;
}
