import { validateSettings } from '../../../model/components/schemas/validate-settings.ts';
import {
  IN_PROGRESS_STATUS,
  isSetByEditors,
  METADATA_RULES,
  NEW_ASSET_RULES,
  reasonFor,
} from '../../../model/content/asset-rules.ts';
import { checkAvailability } from '../../../model/content/availability.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import {
  type Asset,
  isSection,
  type JsonObject,
  newAsset,
  SECTION_TYPE,
} from '../../../model/index.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { lockAsset, lockAssets, requireAsset } from './read-assets.ts';
import {
  checkLanguage,
  checkTemplateKind,
  requireAppIds,
  requireKind,
  requireMediaGroups,
} from './references.ts';
import { readAppSchema } from './schemas.ts';
import { insertAsset, updateAsset } from './write-assets.ts';

/** The writes to an asset that are forms with a Save, as opposed to edits. */
export const recordHandlers = {
  async createAsset(input, { db, user }) {
    refuseProblems(checkRecord(NEW_ASSET_RULES, input));
    const { app } = await findAudience(db, input.product_id, user);
    const { type, subtype } = await requireKind(db, input.subtype_id);
    if (type.name === SECTION_TYPE) {
      throw invalidField('subtype_id', 'A section is made by adding it to a page.');
    }
    await checkLanguage(db, input.language);

    const id = await idForRequest(db, user, input.request_key, [app.id, type.id]);
    const [made] = await lockAssets(db, [id]);
    if (made) return { asset: made };

    const asset = newAsset({
      id,
      product_id: app.id,
      type: type.name,
      subtype: subtype.name,
      title: input.title.trim(),
      description: input.description.trim(),
      language: input.language,
      status_id: IN_PROGRESS_STATUS,
      media_group_ids: await requireMediaGroups(db, input.media_group_ids, [app.id]),
    });
    await insertAsset(db, asset, user);
    return { asset: await lockAsset(db, asset.id) };
  },

  async updateMetadata({ id, ...changes }, { db, user }) {
    refuseProblems(checkRecord(METADATA_RULES, changes));
    const before = await lockAsset(db, id);
    const { title, description, language, subtype_id = before.subtype.id } = changes;
    if (language !== undefined) await checkLanguage(db, language);

    const after = {
      ...before,
      title: title?.trim() ?? before.title,
      description: description?.trim() ?? before.description,
      language: language ?? before.language,
      subtype: await requireSubtypeFor(db, before, subtype_id),
    };
    return { asset: await updateAsset(db, before, after, user) };
  },

  async setStatus({ id, status_id, reason_id }, { db, user }) {
    const statuses = await db.selectFrom('asset_statuses').selectAll().execute();
    const status = statuses.find((candidate) => candidate.id === status_id);
    if (!status) throw invalidField('status_id', `There is no status with the id ${status_id}.`);
    if (!isSetByEditors(status)) {
      throw invalidField('status_id', `Only the system sets the status ${status.name}.`);
    }
    const reason = reasonFor(status_id);
    if (reason !== undefined && reason_id !== reason) {
      throw invalidField('reason_id', `The status ${status.name} needs reason_id ${reason}.`);
    }

    const before = await lockAsset(db, id);
    return { asset: await updateAsset(db, before, { ...before, status_id }, user) };
  },

  async updatePublicInfo({ id, public_info: changes }, { db, user }) {
    const before = await lockAsset(db, id);
    const public_info: JsonObject = Object.fromEntries(
      Object.entries({ ...before.public_info, ...changes }).filter(
        ([key]) => changes[key] !== null,
      ),
    );
    const schema = await readAppSchema(db, before.product_id, 'page-public');
    refuseProblems(
      validateSettings(schema, public_info).map(({ path, message }) => ({
        path,
        message: `${['public_info', ...path].join('.')}: ${message}`,
      })),
    );
    refuseProblems(checkAvailability(public_info));
    return { asset: await updateAsset(db, before, { ...before, public_info }, user) };
  },

  async listAssetMediaGroups({ assetId }, { db }) {
    const { media_group_ids } = await requireAsset(db, assetId);
    const groups = await db
      .selectFrom('media_groups')
      .selectAll()
      .where('id', '=', anyOf(media_group_ids))
      .execute();
    const place = ({ id }: { id: string }) => media_group_ids.indexOf(id);
    return { media_groups: groups.sort((a, b) => place(a) - place(b)) };
  },

  async setAssetMediaGroups({ assetId, mediaGroupIds, surIds }, { db, user }) {
    const before = await lockAsset(db, assetId);
    const appIds = await requireAppIds(db, surIds);
    const media_group_ids = await requireMediaGroups(db, mediaGroupIds, appIds);
    return { asset: await updateAsset(db, before, { ...before, media_group_ids }, user) };
  },
} satisfies Partial<Handlers>;

/** The subtype with this id, if the asset may have it. An asset's type never changes. */
async function requireSubtypeFor(db: Db, asset: Asset, id: number): Promise<Asset['subtype']> {
  if (id === asset.subtype.id) return asset.subtype;
  if (isSection(asset)) throw invalidField('subtype_id', "A section's subtype cannot change.");

  const kind = await requireKind(db, id);
  if (kind.type.id !== asset.type.id) {
    const message = `${kind.subtype.name} is no subtype of ${asset.type.friendly_name}.`;
    throw invalidField('subtype_id', message);
  }
  if (asset.is_a_cloneable_template) checkTemplateKind(kind);
  return kind.subtype;
}
