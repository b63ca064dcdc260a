// The rules that the table of fields names. Each throws the refusal that says what is wrong.

import { sql } from 'kysely';
import { ApiError } from '../../../api/index.ts';
import { validateSettings } from '../../../model/components/schemas/validate-settings.ts';
import { findOversizedValue, findOversizedValueIn } from '../../../model/components/value-limit.ts';
import {
  findTemplateFault,
  isSetByEditors,
  METADATA_RULES,
} from '../../../model/content/asset-rules.ts';
import { checkAvailability } from '../../../model/content/availability.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import { findSlugFault, slugsOf } from '../../../model/content/slug-rules.ts';
import { isSlug } from '../../../model/content/slugify.ts';
import type { Asset, JsonObject } from '../../../model/index.ts';
import {
  addedTo,
  findNewProblems,
  indexAssets,
  isEqual,
  isPage,
  isSection,
  isStoredScope,
  scopeEntries,
  scopeKey,
} from '../../../model/index.ts';
import { MAX_SCOPES, TOO_MANY_SCOPES, validateScope } from '../../../model/scopes/scope-rules.ts';
import { readReservedSlugs } from '../../admin/products/read-config-value.ts';
import type { Grants } from '../../admin/users/permissions.ts';
import type { Db } from '../../db/tables.ts';
import { scopeEndpoints } from '../../delivery/scopes/endpoints.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { noAsset, readAssetsInOrder } from '../assets/read-assets.ts';
import { readMediaGroups, requireKind, requireMediaGroup } from '../assets/references.ts';
import { readAppSchemas } from '../assets/schemas.ts';
import { requireTheme } from '../themes/read-themes.ts';
import type { AssetChange } from './changes.ts';

export interface Checker {
  db: Db;
  grants: Grants;
}

export function refuseFault(fault: string | undefined): void {
  if (fault) throw new ApiError(422, fault);
}

/** A page starts without a description, so undo and revert may bring back wording that is too short. */
export async function checkWording(db: Db, { after }: AssetChange, field: 'title' | 'description') {
  const problems = checkRecord(METADATA_RULES, { [field]: after[field] });
  if (problems.length === 0) return;
  const earlier = await db
    .selectFrom('asset_versions')
    .select('version')
    .where('asset_id', '=', after.id)
    .where(sql`snapshot ->> ${field}::text`, '=', after[field])
    .unionAll(
      db
        .selectFrom('draft_records')
        .select('position as version')
        .where('id', '=', after.id)
        .where(sql`base ->> ${field}::text`, '=', after[field]),
    )
    .limit(1)
    .executeTakeFirst();
  if (!earlier) refuseProblems(problems);
}

export function checkTree({ before, after }: AssetChange) {
  refuseFault(findOversizedValueIn(before.tree, after.tree));
}

export function checkExtendedData(change: AssetChange) {
  checkScopes(change);
  refuseFault(findOversizedValue(change.before.extended_data, change.after.extended_data));
}

/** Holds new and changed custom scopes to the form's rules. Those that were stored already pass. */
function checkScopes({ before, after }: AssetChange) {
  const unmatched = [...scopeEntries(before.settings)];
  if (scopeEntries(after.settings).length > Math.max(MAX_SCOPES, unmatched.length))
    refuseFault(TOO_MANY_SCOPES);
  const scopes = scopeEntries(after.settings).filter(isStoredScope);

  for (const [index, scope] of scopes.entries()) {
    const stored = unmatched.findIndex((entry) => isEqual(entry, scope));
    if (stored >= 0) {
      unmatched.splice(stored, 1);
      continue;
    }
    const [problem] = validateScope(scope, scopes.toSpliced(index, 1), scopeEndpoints);
    refuseFault(problem && `Custom scope "${scopeKey(scope)}": ${problem.message}`);
  }
}

export async function checkSlugs({ before, after }: AssetChange, { db }: Checker) {
  if (isSection(after)) throw invalidField('asset_id', 'A section has no address of its own.');
  const reserved = await readReservedSlugs(db, after.product_id);
  for (const slug of addedTo(slugsOf(before), slugsOf(after))) {
    const fault = findSlugFault(slug, reserved);
    if (fault) throw invalidField('slug', fault);
    if (!isSlug(slug))
      throw invalidField('slug', 'A slug is made of lower-case letters, digits and hyphens.');
  }
}

/** A parent is part of what the child's own app shows, so that app has a say too. */
export async function checkLinks(
  { db, grants }: Checker,
  { before, after }: AssetChange,
  field: 'child_ids' | 'related_ids',
) {
  const added = addedTo(before[field], after[field]);
  if (added.length === 0) return;
  const linked = indexAssets(await readAssetsInOrder(db, added));
  for (const id of added) {
    const asset = linked.get(id);
    if (!asset) throw noAsset(id);
    if (!isPage(after)) refuseFault(`"${after.title}" is not a page.`);
    if (isSection(asset)) refuseFault('A section is added to a page, not linked.');
    if (id === after.id) refuseFault('A page cannot be linked to itself.');
    if (field === 'child_ids') grants.require(['content.edit'], asset.product_id);
  }
}

export async function checkAttachment({ after }: AssetChange, { db }: Checker) {
  if (!after.asset_theme) return;
  if (!isPage(after)) refuseFault(`"${after.title}" is not a page, and takes no theme.`);
  await requireTheme(db, after.asset_theme.id);
}

export async function checkStatus({ after }: AssetChange, { db }: Checker) {
  const statuses = await db.selectFrom('asset_statuses').selectAll().execute();
  const status = statuses.find(({ id }) => id === after.status_id);
  if (!status)
    throw invalidField('status_id', `There is no status with the id ${after.status_id}.`);
  if (!isSetByEditors(status))
    throw invalidField('status_id', `Only the system sets the status ${status.name}.`);
}

/** A fault that was there before, in a value that has not changed, does not stand in the way. */
export async function checkPublicInfo({ before, after }: AssetChange, { db }: Checker) {
  refuseFault(findOversizedValue(before.public_info, after.public_info));
  const schemaOf = await readAppSchemas(db, after.product_id);
  const schema = schemaOf('page-public');
  const checkSchema = (info: JsonObject) =>
    validateSettings(schema, info).map(({ path, message }) => ({
      path,
      message: `${['public_info', ...path].join('.')}: ${message}`,
    }));
  for (const findProblems of [checkSchema, checkAvailability])
    refuseProblems(findNewProblems(findProblems, before.public_info, after.public_info));
}

/** A group publishes the asset in the group's own app, so that app has a say too. */
export async function checkMediaGroups({ before, after }: AssetChange, { db, grants }: Checker) {
  const [had, has] = [before.media_group_ids, after.media_group_ids];
  const groups = await readMediaGroups(db, [...addedTo(had, has), ...addedTo(has, had)]);
  for (const id of addedTo(had, has)) requireMediaGroup(groups, id);
  for (const { product_id } of groups) {
    if (product_id !== after.product_id) grants.require(['content.publish'], product_id);
  }
}

export function checkTemplateKind({ is_a_cloneable_template, subtype }: Asset): void {
  const fault = is_a_cloneable_template && findTemplateFault(subtype.name);
  if (fault) throw invalidField('subtype_id', fault);
}

/** An asset's type never changes. */
export async function checkSubtype({ before, after }: AssetChange, { db }: Checker) {
  const refusal = (message: string) => invalidField('subtype_id', message);
  if (isSection(before)) throw refusal("A section's subtype cannot change.");
  const { type, subtype } = await requireKind(db, after.subtype.id);
  if (type.id !== before.type.id)
    throw refusal(`${subtype.name} is no subtype of ${before.type.friendly_name}.`);
  if (subtype.name !== after.subtype.name)
    throw refusal(`The subtype ${subtype.id} is ${subtype.name}, not ${after.subtype.name}.`);
  checkTemplateKind(after);
}

export async function checkLanguage(db: Db, code: string): Promise<void> {
  const found = await db.selectFrom('languages').select('code').where('code', '=', code).execute();
  if (found.length === 0) throw invalidField('language', `There is no language "${code}".`);
}

export async function checkThemeType(db: Db, typeId: number): Promise<void> {
  const types = await db.selectFrom('theme_types').select('id').execute();
  if (!types.some(({ id }) => id === typeId))
    throw invalidField('type_id', `There is no theme type with the id ${typeId}.`);
}
