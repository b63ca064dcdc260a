import type { Selectable } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import type { AssetVersion } from '../../../api/operations/versions.ts';
import {
  ASSET_FIELDS,
  type AssetField,
  isAssetField,
  revertFields,
} from '../../../model/content/fields.ts';
import { anyOf } from '../../db/matching.ts';
import { readPagedIfAsked } from '../../db/read-paged.ts';
import type { Db, Tables } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { toPerson } from '../../team/staff.ts';
import { readAssetsInOrder, requireAsset } from '../assets/read-assets.ts';
import { changeAsset } from '../change-asset.ts';
import { StepRefused } from '../commit/commit.ts';
import { FieldForbidden } from '../commit/fields.ts';
import { asFinished } from './creation.ts';
import { keepMovedNodes } from './keep-moved.ts';
import { readSnapshots } from './snapshots.ts';

const PER_PAGE = 200;
const SUMMARY = [
  'asset_versions.version',
  'affected_fields',
  'user_id',
  'user_name',
  'asset_versions.create_date',
] as const;

export const versionHandlers = {
  async listVersions({ id, page: asked = 1 }, { db, live }) {
    const page = Number(asked);
    // Versions are numbered without gaps, so a page is a range of numbers, however long the history.
    const [stored] = await readAssetsInOrder(live, [id]);
    // What is new in a draft has no versions until it is published.
    if (!stored) await requireAsset(db, id);
    const total_records = (stored?.version ?? -1) + 1;
    const rows = await db
      .selectFrom('asset_versions')
      .select(SUMMARY)
      .where('asset_id', '=', id)
      .where('version', '<', total_records - (page - 1) * PER_PAGE)
      .orderBy('version', 'desc')
      .limit(PER_PAGE)
      .execute();
    return {
      data: {
        results: rows.map(toVersion),
        pagination: { page, per_page: PER_PAGE, total_records },
      },
    };
  },

  async readVersion({ id, version }, { db }) {
    const row = await requireVersion(db, id, Number(version));
    return { data: { asset: await asFinished(db, row.snapshot), version: toVersion(row) } };
  },

  async revertToVersion({ id, version, excluded_sections, previewed }, context) {
    const asset = await changeAsset(context, id, async (current) => {
      const { db } = context;
      const { snapshot, create_date } = await requireVersion(db, id, Number(version));
      if (previewed !== undefined && previewed.replace(/^W\/|"/g, '') !== String(current.version)) {
        throw new ApiError(412, `"${current.title}" has changed since the revert was previewed.`);
      }
      if (snapshot.version === 0)
        throw new ApiError(422, 'Version 0 is empty, and cannot be restored.');
      if (snapshot.version === current.version && !context.draft)
        throw new ApiError(422, 'That is the current version.');
      const fields = excluded_sections.map(requireField);
      const reverted = revertFields(current, await asFinished(db, snapshot), fields);
      return keepMovedNodes(db, current, reverted, create_date);
    }).catch(nameForbiddenField);
    return { asset };
  },

  async listSectionHistories({ id, page }, { db, live }) {
    const { section_ids } = await requireAsset(db, id);
    const latest = live
      .selectFrom('assets')
      .innerJoin('asset_versions', (join) =>
        join
          .onRef('asset_id', '=', 'assets.id')
          .onRef('asset_versions.version', '=', 'assets.version'),
      )
      .select(['assets.id', 'title', ...SUMMARY])
      .where('assets.id', '=', anyOf(section_ids))
      .where('tree', 'is not', null)
      .orderBy('asset_versions.create_date', 'desc')
      .orderBy('assets.position');
    const { results, pagination } = await readPagedIfAsked(latest, page);
    return {
      pagination,
      results: results.map((row) => ({ id: row.id, title: row.title, latest: toVersion(row) })),
    };
  },
} satisfies Partial<Handlers>;

function toVersion(
  row: Pick<
    Selectable<Tables['asset_versions']>,
    'version' | 'affected_fields' | 'user_id' | 'user_name' | 'create_date'
  >,
): AssetVersion {
  return {
    version: row.version,
    affected_fields: row.affected_fields,
    user: toPerson(row),
    create_date_utc: row.create_date.toISOString(),
  };
}

async function requireVersion(db: Db, id: string, version: number) {
  const row = await db
    .selectFrom('asset_versions')
    .select(SUMMARY)
    .where('asset_id', '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
  const refs = row ? [{ asset: id, version }] : [];
  const [snapshot] = (await readSnapshots(db, refs))(refs);
  if (!row || !snapshot)
    throw new ApiError(404, `There is no version ${version} of an asset with the id "${id}".`);
  return { ...row, snapshot };
}

function requireField(name: string): AssetField {
  if (isAssetField(name)) return name;
  const known = Object.keys(ASSET_FIELDS).join(', ');
  throw new ApiError(400, `excluded_sections: "${name}" is not one of ${known}.`);
}

/** A revert may change many fields, so its refusal says which one to leave out. */
function nameForbiddenField(error: unknown): never {
  const cause = error instanceof StepRefused && error.cause;
  if (!(cause instanceof FieldForbidden) || !isAssetField(cause.field)) throw error;
  const subject = `Reverting ${ASSET_FIELDS[cause.field].title}`;
  throw new ApiError(403, cause.message.replace('This', subject));
}
