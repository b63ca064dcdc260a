// The operations that a backend of whole documents can do without.
import { type Asset, LEVELS, type Theme } from '../../model/index.ts';
import { ApiError } from '../api-error.ts';
import type { Input, Output } from '../table.ts';
import { saveEdits } from './save-edits.ts';
import { type DocumentBackend, readDocuments } from './store.ts';

export const standIns = { saveEdits, readAssets, readPageSources };

async function readAssets(
  { ids }: Input<'readAssets'>,
  backend: DocumentBackend,
): Promise<Output<'readAssets'>> {
  return { assets: (await readDocuments(backend, ids)).map(({ asset }) => asset) };
}

async function readPageSources(
  { path }: Input<'readPageSources'>,
  backend: DocumentBackend,
): Promise<Output<'readPageSources'>> {
  const levels = (await backend.levelsAt?.(path)) ?? {};
  const { assets: pages } = await readAssets(
    { ids: LEVELS.flatMap((level) => levels[level] ?? []) },
    backend,
  );
  const innermost = pages.at(-1);
  if (!innermost) throw new ApiError(404, `There is no page at ${path}.`);
  const { assets: sections } = await readAssets(
    { ids: pages.flatMap((page) => page.section_ids) },
    backend,
  );

  const app = innermost.product_id;
  return {
    plan: {
      app,
      path,
      levels,
      assetId: levels.page,
      themes: pages.flatMap(themeIn),
      scopes: { products: { id: app }, route: { path, id: levels.page } },
      warnings: [],
    },
    assets: [...pages, ...sections],
    reach: {},
  };
}

/** A page's document may hold its theme whole, tokens included. */
function themeIn({ asset_theme }: Asset): Theme[] {
  const theme = asset_theme as Theme | null;
  return theme && Array.isArray(theme.tokens) ? [theme] : [];
}
