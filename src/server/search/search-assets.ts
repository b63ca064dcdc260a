import { DELETED_STATUS, SECTION_TYPE } from '../../model/index.ts';
import { hasWords, selectAssets, toAsset, toSummary } from '../content/assets/read-assets.ts';
import { readPaged } from '../db/read-paged.ts';
import { findAudience } from '../delivery/audience.ts';
import type { Handler } from '../http/handler.ts';

const PER_PAGE = 8;

export const searchAssets: Handler<'searchAssets'> = async (input, { db, user }) => {
  const { text = '', type, id, page } = input;
  const { app } = await findAudience(db, input.app, user);
  const matches = id
    ? selectAssets(db).where('asset.id', '=', id)
    : selectAssets(db)
        .where('asset.product_id', '=', app.id)
        .where('asset.status_id', '!=', DELETED_STATUS)
        .where('asset.template_kind', '!=', 'template')
        .where('type.name', type ? '=' : '!=', type ?? SECTION_TYPE)
        .where((row) => row.or([hasWords(text), row('asset.id', '=', text.trim())]));

  const ordered = matches.orderBy((row) => row.fn('lower', ['asset.title'])).orderBy('asset.id');
  const { results, pagination } = await readPaged(ordered, { page, per_page: PER_PAGE });
  return {
    results: results.map(toAsset).map(toSummary),
    pagination,
  };
};
