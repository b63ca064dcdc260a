import { sql } from 'kysely';
import { attemptStep } from '../../../api/attempt-step.ts';
import { ApiError, type User } from '../../../api/index.ts';
import { findTemplateFault } from '../../../model/content/asset-rules.ts';
import {
  type Asset,
  type Assets,
  apply,
  assetsNeededBy,
  EditRefused,
  indexAssets,
  OUTLET_SUBTYPE,
  type Step,
} from '../../../model/index.ts';
import { lockByName } from '../../db/lock.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { findNodeMoves, movePins } from '../../team/comments/move-pins.ts';
import { lockAssets, selectAssets, toAssets } from '../assets/read-assets.ts';
import { insertAsset, updateAsset } from '../assets/write-assets.ts';
import { checkScopes } from '../check-scopes.ts';

const MAX_EDITS = 10_000;

export const editHandlers = {
  /** Skips the steps that are stored already and applies all the rest or none, so resending is safe. */
  async saveEdits({ steps }, { db, user }) {
    if (steps.reduce((sum, { edits }) => sum + Math.max(edits.length, 1), 0) > MAX_EDITS) {
      throw new ApiError(413, `One save may hold at most ${MAX_EDITS} edits.`);
    }
    // A closing tab resends while its last request may still be running. This lines the two up.
    await lockByName(db, `edits by ${user.id}`);

    const ids = assetsNeededBy(steps.flatMap((step) => step.edits));
    const named = await lockAssets(db, ids);
    const stored = indexAssets([...(await readOutlets(db, named)), ...named]);
    const { fresh, skipped } = await claimSteps(db, steps, user);
    let edited = stored;
    for (const step of fresh) {
      const before = edited;
      edited = attemptStep(step, stored, skipped, () => applyChecked(before, step));
      await movePins(db, findNodeMoves(step.edits, before, edited));
    }

    for (const asset of edited.values()) {
      const before = stored.get(asset.id);
      await (before ? updateAsset(db, before, asset, user) : insertAsset(db, asset, user));
    }
    return { assets: await lockAssets(db, ids), skipped };
  },

  async findStoredSteps({ ids }, { db }) {
    const rows = await db
      .selectFrom('applied_steps')
      .select('id')
      .where('id', '=', anyOf(ids))
      .execute();
    return { stored: rows.map((row) => row.id) };
  },
} satisfies Partial<Handlers>;

/** No edit names the outlet that a page has, but `apply` must see it to refuse a second. */
async function readOutlets(db: Db, assets: Asset[]): Promise<Asset[]> {
  const listed = assets.flatMap((asset) => asset.section_ids);
  if (listed.length === 0) return [];
  const sections = selectAssets(db).where('asset.id', '=', anyOf(listed));
  return toAssets(sections.where('subtype.name', '=', OUTLET_SUBTYPE));
}

/** Records the steps' ids, and tells the steps that are new from those that were there. */
async function claimSteps(db: Db, steps: Step[], user: User) {
  const ids = [...new Set(steps.map((step) => step.id))];
  if (ids.length < steps.length) throw new ApiError(400, 'Two steps have the same id.');

  const claimed = await db
    .insertInto('applied_steps')
    .columns(['id', 'user_id'])
    .expression(sql`select unnest(${ids}::text[]), ${user.id}`)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  const isNew = new Set(claimed.map((row) => row.id));
  return {
    fresh: steps.filter((step) => isNew.has(step.id)),
    skipped: ids.filter((id) => !isNew.has(id)),
  };
}

function applyChecked(assets: Assets, step: Step): Assets {
  const edited = apply(assets, step.edits);
  for (const id of assetsNeededBy(step.edits)) {
    checkScopes(assets.get(id), edited.get(id));
    checkNewTemplate(assets.get(id), edited.get(id));
  }
  return edited;
}

function checkNewTemplate(before: Asset | undefined, after: Asset | undefined) {
  if (!after?.is_a_cloneable_template || before?.is_a_cloneable_template) return;
  const fault = findTemplateFault(after.subtype.name);
  if (fault) throw new EditRefused('invalid', fault);
}
