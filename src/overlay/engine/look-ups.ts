import type { Client } from '../../api/index.ts';
import type { Step } from '../../model/index.ts';
import { assetsNeededBy, fieldSetBy, isObject, themesChangedBy } from '../../model/index.ts';
import type { Received } from './record-store.ts';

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

/** Reads pages, and the sections that they list now. */
export async function readWithSections(client: Client, ids: string[]) {
  const pages = await readAssets(client, ids);
  return [
    ...pages,
    ...(await readAssets(
      client,
      pages.flatMap((page) => page.section_ids),
    )),
  ];
}

/** Reads the records that steps change, and the themes that they attach. */
export async function readRecordsOf(client: Client, steps: readonly Step[]): Promise<Received> {
  const edits = steps.flatMap((step) => step.edits);
  const attached = edits.flatMap((edit) =>
    fieldSetBy(edit) === 'asset_theme' && 'to' in edit && isObject(edit.to)
      ? String(edit.to.id)
      : [],
  );
  const themes = [...new Set([...themesChangedBy(edits), ...attached])].map(async (id) => {
    const { json_data: _, ...theme } = (await client.call('readTheme', { id })).theme;
    return theme;
  });
  const [assets, ...read] = await Promise.all([
    readAssets(client, assetsNeededBy(edits)),
    ...themes,
  ]);
  return { assets, themes: read };
}

async function inBatches<Found>(ids: string[], read: (ids: string[]) => Promise<Found[]>) {
  const found: Found[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    found.push(...(await read(ids.slice(start, start + BATCH))));
  }
  return found;
}
