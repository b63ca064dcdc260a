import { type SqlBool, sql } from 'kysely';
import { ApiError, type User } from '../../api/index.ts';
import { ACTIVE_STATUS, SECTION_TYPE } from '../../model/index.ts';
import { type AssetQuery, selectAssets } from '../content/assets/read-assets.ts';
import type { Db } from '../db/tables.ts';

/** Who is reading, and in which app. */
export interface Audience {
  app: { id: string; sur_id: string; code: string; display_name: string };
  /** Absent for a pupil. */
  user: User | undefined;
}

/** The audience in the app with this id, or in the first app when no id is given. */
export async function findAudience(
  db: Db,
  appId: string | undefined,
  user: User | undefined,
): Promise<Audience> {
  const apps = db.selectFrom('apps').select(['id', 'sur_id', 'code', 'display_name']);
  const query =
    appId === undefined ? apps.orderBy('position').limit(1) : apps.where('id', '=', appId);
  const app = await query.executeTakeFirst();
  if (app) return { app, user };
  throw new ApiError(
    404,
    appId ? `There is no app with the id "${appId}".` : 'There is no app yet.',
  );
}

/**
 * The assets that an audience may read. Staff get all. Pupils get those that are Active, inside their
 * availability dates and in one of the app's media groups; a section in no group follows its page.
 */
export function selectVisible(db: Db, { app, user }: Audience): AssetQuery {
  if (user) return selectAssets(db);
  return selectAssets(db).where(sql<SqlBool>`
    asset.status_id = ${ACTIVE_STATUS}
    and coalesce(asset.available_from <= now(), true)
    and coalesce(asset.available_until > now(), true)
    and (
      (type.name = ${SECTION_TYPE} and cardinality(asset.media_group_ids) = 0)
      or asset.media_group_ids && array(select id from media_groups where product_id = ${app.id})
    )
  `);
}
