import { DELETED_STATUS, SECTION_TYPE } from '../../model/index.ts';
import type { Handler } from '../handler.ts';
import { findAudience } from './audience.ts';
import { hasWords, selectAssets, toAssets } from './read-assets.ts';

const PER_PAGE = 8;

export const searchAssets: Handler<'searchAssets'> = async (input, { db, user }) => {
  const { text = '', type, id } = input;
  const page = Number(input.page ?? 1);
  const { app } = await findAudience(db, input.app, user);
  const matches = id
    ? selectAssets(db).where('asset.id', '=', id)
    : selectAssets(db)
        .where('asset.product_id', '=', app.id)
        .where('asset.status_id', '!=', DELETED_STATUS)
        .where('asset.template_kind', '!=', 'template')
        .where('type.name', type ? '=' : '!=', type ?? SECTION_TYPE)
        .where((row) => row.or([hasWords(text), row('asset.id', '=', text.trim())]));

  const { total } = await matches
    .clearSelect()
    .select((row) => row.fn.countAll().as('total'))
    .executeTakeFirstOrThrow();
  const assets = await toAssets(
    matches
      .orderBy((row) => row.fn('lower', ['asset.title']))
      .orderBy('asset.id')
      .limit(PER_PAGE)
      .offset((page - 1) * PER_PAGE),
  );
  return {
    results: assets.map(({ id, title, type, subtype, status_id }) => ({
      id,
      title,
      type,
      subtype,
      status_id,
    })),
    pagination: { page, per_page: PER_PAGE, total_records: Number(total) },
  };
};
