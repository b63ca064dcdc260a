import { type SqlBool, sql } from 'kysely';
import { ApiError } from '../../api/index.ts';
import { countCharacters } from '../../model/content/record-rules.ts';
import {
  type Asset,
  extendedDataFields,
  type MediaDetails,
  type MediaFile,
  mediaDetailsOf,
  newAsset,
} from '../../model/index.ts';
import { MEDIA_ID_PREFIX, MEDIA_TYPES } from '../../model/media/media.ts';
import { requirePermission } from '../admin/users/permissions.ts';
import {
  readAssetsInOrder,
  requireAsset,
  toAsset,
  toAssets,
} from '../content/assets/read-assets.ts';
import { changeAsset } from '../content/change-asset.ts';
import { commit } from '../content/commit/commit.ts';
import { idFrom } from '../db/id-for-request.ts';
import { wordPatterns } from '../db/matching.ts';
import { readPaged } from '../db/read-paged.ts';
import type { Db } from '../db/tables.ts';
import { findAudience } from '../delivery/audience.ts';
import type { Handlers, WriteContext } from '../http/handler.ts';
import { recordFile } from './files.ts';
import { detail, isUnused, selectItems } from './items.ts';
import { kindOfFile } from './rules.ts';

const PER_PAGE = 24;

const fileSort = sql<string>`split_part(${detail('file', 'type')}, '/', 1)`;
const SORTS = {
  picture: ['image'],
  video: ['video'],
  audio: ['audio'],
  playable: ['video', 'audio'],
};

const isUndescribed = sql<SqlBool>`case ${fileSort}
  when 'image'
    then coalesce(${detail('alt')}, '') = '' and ${detail('decorative')} is distinct from 'true'
  when 'video' then coalesce(${detail('captions')}, '{}') = '{}'
  else coalesce(${detail('transcript')}, '') = ''
end`;

export const mediaHandlers = {
  async listMedia({ app: appId, text = '', kind, only, page }, { db, user }) {
    const { app } = await findAudience(db, appId, user);
    const details = [detail('file', 'name'), detail('alt'), detail('credit'), detail('licence')];
    const words = sql`concat_ws(' ', asset.title, asset.description, ${sql.join(details)})`;
    const matches = selectItems(db, app.id)
      .where(sql<SqlBool>`${words} ilike all(${wordPatterns(text.normalize())}::text[])`)
      .$if(kind !== undefined, (query) => query.where(fileSort, 'in', SORTS[kind ?? 'picture']))
      .$if(only !== undefined, (query) => query.where(only === 'unused' ? isUnused : isUndescribed))
      .orderBy('asset.position', 'desc');
    const { results, pagination } = await readPaged(matches, { page, per_page: PER_PAGE });
    return { results: results.map(toAsset), pagination };
  },

  async uploadMedia({ app: appId, file: upload }, { db, live, target, user }) {
    const { app } = await findAudience(db, appId, user);
    // `commit` would ask too, but is not reached where the item is there already.
    await requirePermission({ db, user }, 'content.edit', app.id);
    const file = await recordFile(live, upload);
    const twins = selectItems(db, app.id).where(detail('file', 'url'), '=', file.url);
    const [twin] = await toAssets(twins.limit(1));
    if (twin) return { asset: twin, url: file.url };

    const item = newItem(await idForItem(db, app.id, file), app.id, { file });
    await commit(target, [{ assets: [item], edits: [] }], user);
    return { asset: await requireAsset(db, item.id), url: file.url };
  },

  async replaceMedia({ id, file: upload }, context) {
    const file = await recordFile(context.live, upload);
    return { asset: await changeDetails(context, id, () => ({ file })), url: file.url };
  },

  async uploadCaptions({ id, language, file: upload }, context) {
    const file = await recordFile(context.live, upload);
    const asset = await changeDetails(context, id, ({ captions }) => ({
      captions: { ...captions, [language]: file },
    }));
    return { asset, url: file.url };
  },
} satisfies Partial<Handlers>;

/**
 * Live and every draft give the same file the same id, so their items become one when the draft catches
 * up. An id stays taken by an item that has been deleted, or has another file by now.
 */
async function idForItem(db: Db, app: string, { url }: MediaFile): Promise<string> {
  for (let taken = 0; ; taken++) {
    const id = MEDIA_ID_PREFIX + idFrom([app, url, taken]);
    if ((await readAssetsInOrder(db, [id])).length === 0) return id;
  }
}

/** An item starts Active and in no media group, so it reaches pupils only with content that uses it. */
export function newItem(id: string, app: string, media: MediaDetails): Asset {
  const { name = '', type } = media.file;
  const kind = kindOfFile(media.file) ?? 'picture';
  const still = type === 'image/jpeg' ? 'Photograph' : 'Diagram';
  const stem = name.replace(/\.\w{2,5}$/, '').trim();
  return newAsset({
    id,
    product_id: app,
    title: [stem, name].find((title) => countCharacters(title, 2) === 2) ?? `File ${name}`,
    type: MEDIA_TYPES[kind],
    subtype: kind === 'picture' ? still : 'Full Video',
    extended_data: { media },
  });
}

function changeDetails(
  context: WriteContext,
  id: string,
  change: (details: MediaDetails) => { file: MediaFile } | Pick<MediaDetails, 'captions'>,
) {
  return changeAsset(context, id, (asset) => {
    const details = mediaDetailsOf(asset);
    if (!details) throw new ApiError(422, `"${asset.title}" was not uploaded, and has no file.`);
    return extendedDataFields({
      ...asset.extended_data,
      media: { ...details, ...change(details) },
    });
  });
}
