import type { Client } from '../../api/index.ts';
import type { Step } from '../../model/index.ts';

/** How many ids one read takes. */
const BATCH = 1000;

/** The ids of those steps that the server has stored. */
export function findStoredSteps(client: Client, steps: readonly Step[]) {
  return inBatches(
    steps.map(({ id }) => id),
    async (ids) => (await client.call('findStoredSteps', { ids })).stored,
  );
}

/** Reads any number of assets. */
export function readAssets(client: Client, all: string[]) {
  return inBatches(all, async (ids) => (await client.call('readAssets', { ids })).assets);
}

async function inBatches<Found>(ids: string[], read: (ids: string[]) => Promise<Found[]>) {
  const found: Found[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    found.push(...(await read(ids.slice(start, start + BATCH))));
  }
  return found;
}
