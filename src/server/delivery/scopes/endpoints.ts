import { type SqlBool, sql } from 'kysely';
import {
  DELETED_STATUS,
  HIDE_FROM_SEARCH,
  type Json,
  ROOT_SUBTYPE,
  type Schema,
  type ScopeEndpoint,
  SECTION_TYPE,
  toAssetScope,
} from '../../../model/index.ts';
import { type AssetQuery, hasWords, toAssets } from '../../content/assets/read-assets.ts';
import { escapeLike } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { isListable } from '../../media/items.ts';
import { type Audience, selectVisible } from '../audience.ts';

const MAX_RESULTS = 100;
const DEFAULT_RESULTS = 24;

type Arguments = Record<string, string | undefined>;

interface Endpoint extends ScopeEndpoint {
  read(db: Db, audience: Audience, args: Arguments): Promise<Json>;
}

const assetId: Schema = {
  type: 'string',
  format: 'asset-id',
  title: 'Asset',
  examples: ['{{asset.id}}', '{{asset.parent_id}}'],
};

const listArguments: Record<string, Schema> = {
  subtype: { type: 'string', title: 'Only this subtype', examples: ['Lesson', 'Unit'] },
  limit: {
    type: 'integer',
    title: 'Most results',
    minimum: 1,
    maximum: MAX_RESULTS,
    default: DEFAULT_RESULTS,
  },
};

export const scopeEndpoints: Endpoint[] = [
  {
    type: 'asset_by_id',
    title: 'Asset by id',
    description: 'One asset, or nothing when there is none to show.',
    arguments: { type: 'object', required: ['id'], properties: { id: assetId } },
    async read(db, audience, { id = '' }) {
      const [asset] = await toAssets(selectContent(db, audience).where('asset.id', '=', id));
      return asset ? toAssetScope(asset) : null;
    },
  },

  {
    type: 'children',
    title: 'Children of an asset',
    description: "An asset's content, in its order.",
    arguments: { type: 'object', required: ['id'], properties: { id: assetId, ...listArguments } },
    read(db, audience, args) {
      const links = sql`
        from asset_links where parent_id = ${args.id ?? ''} and kind = 'child'
      `;
      const children = selectContent(db, audience)
        .where(sql<SqlBool>`asset.id in (select child_id ${links})`)
        .orderBy(sql`(select position ${links} and child_id = asset.id)`);
      return readList(children, args);
    },
  },

  {
    type: 'search',
    title: 'Asset search',
    description: "The app's assets that have every word in their title or description.",
    arguments: {
      type: 'object',
      properties: {
        text: { type: 'string', title: 'Words', examples: ['{{route.query.q}}'] },
        ...listArguments,
      },
    },
    read(db, audience, args) {
      const matches = selectContent(db, audience)
        .where('asset.product_id', '=', audience.app.id)
        .where(hasWords(args.text ?? ''))
        .where(
          sql`asset.extended_data -> 'settings' ->> ${HIDE_FROM_SEARCH}::text`,
          'is distinct from',
          'true',
        )
        .orderBy('asset.position');
      return readList(matches, args);
    },
  },
];

/** What a page may list: no sections, uploads, templates or root page, and nothing Deleted even for staff. */
function selectContent(db: Db, audience: Audience): AssetQuery {
  return selectVisible(db, audience)
    .where('type.name', '!=', SECTION_TYPE)
    .where(isListable)
    .where('subtype.name', '!=', ROOT_SUBTYPE)
    .where('asset.template_kind', '!=', 'template')
    .where('asset.status_id', '!=', DELETED_STATUS);
}

async function readList(query: AssetQuery, { subtype, limit }: Arguments): Promise<Json> {
  const wanted = Math.trunc(Number(limit)) || DEFAULT_RESULTS;
  const narrowed = subtype
    ? query.where('subtype.name', 'ilike', escapeLike(subtype.trim()))
    : query;
  const assets = await toAssets(narrowed.limit(Math.min(Math.max(wanted, 1), MAX_RESULTS)));
  return assets.map(toAssetScope);
}
