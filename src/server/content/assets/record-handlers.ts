import { METADATA_RULES, NEW_ASSET_RULES, reasonFor } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { mergeIds, SECTION_TYPE } from '../../../model/index.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import { findAudience } from '../../delivery/audience.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { changeAsset } from '../change-asset.ts';
import { commit } from '../commit/commit.ts';
import { lockAssets, requireAsset } from './read-assets.ts';
import {
  newHiddenAsset,
  readMediaGroups,
  requireAppIds,
  requireGroupsOfApps,
  requireKind,
} from './references.ts';

/** The routes of an asset's own fields. Each turns its input into a step for `commit`. */
export const recordHandlers = {
  async createAsset(input, { db, target, user }) {
    refuseProblems(checkRecord(NEW_ASSET_RULES, input));
    const { app } = await findAudience(db, input.product_id, user);
    const kind = await requireKind(db, input.subtype_id);
    if (kind.type.name === SECTION_TYPE) {
      throw invalidField('subtype_id', 'A section is made by adding it to a page.');
    }

    const id = await idForRequest(db, user, input.request_key, [app.id, kind.type.id]);
    const [made] = await lockAssets(db, [id]);
    if (made) return { asset: made };

    const asset = newHiddenAsset(kind, {
      id,
      product_id: app.id,
      title: input.title.trim(),
      description: input.description.trim(),
      language: input.language,
      media_group_ids: await requireGroupsOfApps(db, input.media_group_ids, [app.id]),
    });
    await commit(target, [{ assets: [asset], edits: [] }], user);
    return { asset: await requireAsset(db, id) };
  },

  async updateMetadata({ id, ...changes }, context) {
    refuseProblems(checkRecord(METADATA_RULES, changes));
    const { title, description, language, subtype_id } = changes;
    const asset = await changeAsset(context, id, async (before) => ({
      title: title?.trim() ?? before.title,
      description: description?.trim() ?? before.description,
      language: language ?? before.language,
      subtype: (await requireKind(context.db, subtype_id ?? before.subtype.id)).subtype,
    }));
    return { asset };
  },

  async setStatus({ id, status_id, reason_id }, context) {
    const reason = reasonFor(status_id);
    if (reason !== undefined && reason_id !== reason) {
      throw invalidField('reason_id', `The status Deleted needs reason_id ${reason}.`);
    }
    return { asset: await changeAsset(context, id, () => ({ status_id })) };
  },

  async updatePublicInfo({ id, public_info: changes }, context) {
    const asset = await changeAsset(context, id, ({ public_info }) => {
      const entries = Object.entries({ ...public_info, ...changes });
      return { public_info: Object.fromEntries(entries.filter(([key]) => changes[key] !== null)) };
    });
    return { asset };
  },

  async listAssetMediaGroups({ assetId }, { db }) {
    const { media_group_ids } = await requireAsset(db, assetId);
    const groups = await readMediaGroups(db, media_group_ids);
    const place = ({ id }: { id: string }) => media_group_ids.indexOf(id);
    return { media_groups: groups.sort((a, b) => place(a) - place(b)) };
  },

  async setAssetMediaGroups({ assetId, mediaGroupIds, surIds, basedOn }, context) {
    const { db } = context;
    const asset = await changeAsset(context, assetId, async ({ media_group_ids: stored }) => {
      const chosen = await requireGroupsOfApps(db, mediaGroupIds, await requireAppIds(db, surIds));
      return { media_group_ids: basedOn ? mergeIds(basedOn, chosen, stored) : chosen };
    });
    return { asset };
  },
} satisfies Partial<Handlers>;
