// For a backend whose `saveEdits` takes only page content: sends each other edit by its own operation.

import { reasonFor } from '../model/content/asset-rules.ts';
import {
  type Asset,
  addedTo,
  applyToRecords,
  assetsNeededBy,
  type Edit,
  EditRefused,
  fieldSetBy,
  indexAssets,
  isEqual,
  isFieldEdit,
  type JsonObject,
  mergeIds,
  type Records,
  type SetEdit,
  type Step,
  themesChangedBy,
} from '../model/index.ts';
import { ApiError, hasStatus } from './api-error.ts';
import { refusalOfStep } from './attempt-step.ts';
import type { Input, OperationName, Output } from './table.ts';

type Call = <Name extends OperationName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

/**
 * Saves all page content in one request, and then the other edits step by step. Those routes cannot
 * tell a resend, so `sent` remembers the steps that have gone by them.
 */
export async function saveThroughRoutes(
  call: Call,
  steps: Step[],
  sent: Set<string>,
): Promise<Output<'saveEdits'>> {
  const content = steps
    .map((step) => ({ ...step, edits: step.edits.filter((edit) => !isFieldEdit(edit)) }))
    .filter(({ edits }) => edits.length > 0);
  const { skipped = [] } = content.length > 0 ? await call('saveEdits', { steps: content }) : {};
  const readAll = () =>
    readRecords(
      call,
      steps.flatMap(({ edits }) => edits),
    );
  const isLeft = (step: Step) => step.edits.some(isFieldEdit) && !sent.has(step.id);

  for (const step of steps.filter(isLeft)) {
    try {
      await sendEdits(call, step.edits.filter(isFieldEdit));
      sent.add(step.id);
    } catch (error) {
      const reason = reasonOf(error);
      if (!reason) throw error;
      throw refusalOfStep((error as Error).message, {
        ...(error instanceof ApiError && error.details),
        ...(await readAll()),
        step_id: step.id,
        reason,
        skipped: steps.filter((each) => !isLeft(each)).map(({ id }) => id),
      });
    }
  }
  return { ...(await readAll()), skipped };
}

/** Undefined for a failure that may pass. */
function reasonOf(error: unknown) {
  if (error instanceof EditRefused) return error.reason;
  if (hasStatus(error, 403)) return 'forbidden';
  return hasStatus(error, 400, 404, 409, 422, 501) ? 'invalid' : undefined;
}

async function readRecords(call: Call, edits: Edit[]) {
  const ids = assetsNeededBy(edits);
  const { assets = [] } = ids.length > 0 ? await call('readAssets', { ids }) : {};
  const themes = await Promise.all(themesChangedBy(edits).map((id) => call('readTheme', { id })));
  return { assets, themes: themes.map(({ theme }) => theme) };
}

/** The routes overwrite what they find, so the edits are first tried on what is stored. */
async function sendEdits(call: Call, edits: Edit[]) {
  const { assets, themes } = await readRecords(call, edits);
  const before: Records = {
    assets: indexAssets(assets),
    themes: new Map(themes.map((theme) => [theme.id, theme])),
  };
  const after = applyToRecords(before, edits);

  for (const asset of assets) await sendValues(call, asset, after.assets.get(asset.id) ?? asset);
  for (const edit of edits) {
    const asset = edit.op === 'set' && before.assets.get(edit.asset);
    if (edit.op === 'set' && asset) await sendList(call, asset, edit);
  }
  for (const { id, version, json_data, ...theme } of themes) {
    const { name, type_id, tokens } = after.themes.get(id) ?? theme;
    const details = name === theme.name && type_id === theme.type_id ? {} : { name, type_id };
    const json = JSON.stringify({ ...json_data, tokens });
    await call('updateTheme', {
      id,
      ...details,
      ...(tokens !== theme.tokens && { json, version }),
    });
  }
}

async function sendValues(call: Call, before: Asset, after: Asset) {
  const { id, status_id } = after;
  const metadataOf = ({ title, description, language, subtype }: Asset) => ({
    title,
    description,
    language,
    subtype_id: subtype.id,
  });
  const metadata = changesOf(metadataOf(before), metadataOf(after));
  if (metadata) await call('updateMetadata', { id, ...metadata });

  const public_info = changesOf(before.public_info, after.public_info);
  if (public_info) await call('updatePublicInfo', { id, public_info });

  if (status_id !== before.status_id)
    await call('setStatus', { id, status_id, reason_id: reasonFor(status_id) });

  const [had, has] = [before.asset_theme?.id, after.asset_theme?.id];
  if (has && has !== had) await call('attachTheme', { pageId: id, themeId: has });
  if (had && !has) await call('detachTheme', { pageId: id, themeId: had });
}

/** The keys that differ, with null for one that is gone. Undefined if none do. */
function changesOf(before: JsonObject, after: JsonObject): JsonObject | undefined {
  const keys = Object.keys({ ...before, ...after }).filter(
    (key) => !isEqual(before[key], after[key]),
  );
  return keys.length > 0
    ? Object.fromEntries(keys.map((key) => [key, after[key] ?? null]))
    : undefined;
}

/** Lists go by what the edit names, since such a backend's assets need not hold them whole. */
async function sendList(call: Call, asset: Asset, edit: SetEdit) {
  const field = fieldSetBy(edit);
  const { from = [], to = [] } = edit;
  if (field === 'slugs')
    return sendSlugs(call, asset, from as Asset['slugs'], to as Asset['slugs']);
  const [had, has] = [from as string[], to as string[]];
  if (field === 'media_group_ids') return sendMediaGroups(call, asset.id, had, has);
  if (field !== 'child_ids' && field !== 'related_ids') return;

  const link = { id: asset.id, kind: field === 'child_ids' ? 'child' : 'related' } as const;
  for (const child_id of addedTo(has, had)) await call('unlinkAsset', { ...link, child_id });
  for (const child_id of addedTo(had, has)) await call('linkAsset', { ...link, child_id });
}

/** The backend gives slugs ids of its own, which stand where the edit's ids do. */
async function sendSlugs(call: Call, asset: Asset, from: Asset['slugs'], to: Asset['slugs']) {
  for (const [index, { id, slug }] of asset.slugs.entries()) {
    const kept = to.find((each) => each.id === from[index]?.id);
    if (!kept) await call('deleteSlug', { id });
    else if (kept.slug !== slug) await call('updateSlug', { id, slug: kept.slug });
  }
  for (const { slug } of to.filter(({ id }) => !from.some((each) => each.id === id)))
    await call('createSlug', { asset_id: asset.id, slug });
}

/** The route takes the whole set, with the service usage right of each group's app. */
async function sendMediaGroups(call: Call, assetId: string, from: string[], to: string[]) {
  const { media_groups: stored } = await call('listAssetMediaGroups', { assetId });
  const mediaGroupIds = mergeIds(
    from,
    to,
    stored.map(({ id }) => id),
  );
  const surIds: string[] = [];
  for (const { sur_id: surId } of (await call('listApps', {})).apps) {
    const { media_groups } = await call('listAppMediaGroups', { surId });
    if (media_groups.some(({ id }) => mediaGroupIds.includes(id))) surIds.push(surId);
  }
  await call('setAssetMediaGroups', { assetId, mediaGroupIds, surIds });
}
