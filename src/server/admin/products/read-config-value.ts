import { type Json, type Path, readPath } from '../../../model/index.ts';
import type { Db } from '../../db/tables.ts';

/** One value of an app's config. Administrators write it freely, so it may be of any shape. */
export async function readConfigValue(
  db: Db,
  appId: string,
  path: Path,
): Promise<Json | undefined> {
  const app = await db
    .selectFrom('apps')
    .select('config')
    .where('id', '=', appId)
    .executeTakeFirst();
  return readPath(app?.config, path);
}

/** The first segments of the host's own routes, which no page may take as its slug. */
export async function readReservedSlugs(db: Db, appId: string): Promise<Json[]> {
  const configured = await readConfigValue(db, appId, ['reserved-slugs']);
  return Array.isArray(configured) ? configured : [];
}
