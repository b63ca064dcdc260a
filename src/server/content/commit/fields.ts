// Who may change each field of a content record, and what it may hold. No route has rules of its own.

import { ApiError } from '../../../api/index.ts';
import { IN_PROGRESS_STATUS, isOnePerApp } from '../../../model/content/asset-rules.ts';
import { checkRecord } from '../../../model/content/record-rules.ts';
import type { Asset, AssetField, ThemeField } from '../../../model/index.ts';
import { ACTIVE_STATUS, isSection } from '../../../model/index.ts';
import { fixedRouteOf } from '../../../model/pages/route-paths.ts';
import { findTokensFault, THEME_RULES } from '../../../model/themes/theme-rules.ts';
import { THEME_FIELDS } from '../../../model/themes/tokens.ts';
import { refuseProblems } from '../../http/refuse-problems.ts';
import { checkMedia } from '../../media/rules.ts';
import type { AssetChange, Changes, ThemeChange } from './changes.ts';
import type { Checker } from './rules.ts';
import {
  checkAttachment,
  checkExtendedData,
  checkLanguage,
  checkLinks,
  checkMediaGroups,
  checkPublicInfo,
  checkSlugs,
  checkStatus,
  checkSubtype,
  checkTemplateKind,
  checkThemeType,
  checkTree,
  checkWording,
  refuseFault,
} from './rules.ts';

const EDIT = 'content.edit';
const PUBLISH = 'content.publish';
const THEMES = 'themes.edit';

interface Field<Change> {
  /** Needed in the record's own app. */
  needs: string | ((change: Change) => string);
  /** Throws an `ApiError` if the new value cannot be stored. */
  rule?(change: Change, checker: Checker): unknown;
}

/** A new section reaches pupils with its page, so whatever a copy keeps of its original can only hide it. */
const unlessNewSection =
  (permission: string) =>
  ({ isNew, after }: AssetChange) =>
    isNew && isSection(after) ? EDIT : permission;

/** The template flag is stored in the extended data, but decides more than the rest of it. */
const ASSET_TABLE: Record<AssetField | 'is_a_cloneable_template', Field<AssetChange>> = {
  title: { needs: EDIT, rule: (change, { db }) => checkWording(db, change, 'title') },
  description: { needs: EDIT, rule: (change, { db }) => checkWording(db, change, 'description') },
  language: { needs: EDIT, rule: ({ after }, { db }) => checkLanguage(db, after.language) },
  tree: { needs: EDIT, rule: checkTree },
  section_ids: { needs: EDIT },
  extended_data: {
    needs: EDIT,
    rule(change, checker) {
      checkExtendedData(change);
      return checkMedia(change, checker);
    },
  },
  slugs: { needs: EDIT, rule: checkSlugs },
  child_ids: { needs: EDIT, rule: (change, checker) => checkLinks(checker, change, 'child_ids') },
  related_ids: {
    needs: EDIT,
    rule: (change, checker) => checkLinks(checker, change, 'related_ids'),
  },
  asset_theme: { needs: THEMES, rule: checkAttachment },
  status_id: { needs: unlessNewSection(PUBLISH), rule: checkStatus },
  public_info: { needs: unlessNewSection(PUBLISH), rule: checkPublicInfo },
  media_group_ids: {
    needs: (change) => (isBeingMade(change.before) ? EDIT : unlessNewSection(PUBLISH)(change)),
    rule: checkMediaGroups,
  },
  is_a_cloneable_template: {
    needs: ({ isNew }) => (isNew ? EDIT : PUBLISH),
    rule: ({ after }) => checkTemplateKind(after),
  },
  subtype: { needs: (change) => (decidesRoute(change) ? PUBLISH : EDIT), rule: checkSubtype },
};

const THEME_TABLE: Record<ThemeField, Field<ThemeChange>> = {
  name: {
    needs: THEMES,
    rule: ({ after: { name } }) => refuseProblems(checkRecord(THEME_RULES, { name })),
  },
  type_id: { needs: THEMES, rule: ({ after }, { db }) => checkThemeType(db, after.type_id) },
  tokens: { needs: THEMES, rule: ({ after }) => refuseFault(findTokensFault(after.tokens)) },
  extras: { needs: THEMES },
};

export class FieldForbidden extends ApiError {
  constructor(
    readonly field: string,
    { status, message }: ApiError,
  ) {
    super(status, message);
  }
}

/** Holds each changed field to its permission and its rule. What was stored already is not judged. */
export async function checkFields({ assets, themes }: Changes, checker: Checker): Promise<void> {
  for (const change of assets) {
    const { before, after, fields, isNew } = change;
    const isFlagged = before.is_a_cloneable_template !== after.is_a_cloneable_template;
    const { product_id: app } = after;
    if (isNew) checker.grants.require([EDIT], app);
    const changed = isFlagged ? [...fields, 'is_a_cloneable_template' as const] : fields;
    await check(ASSET_TABLE, changed, change, app, checker);
  }
  for (const change of themes) {
    // A new theme's blank name is no change, and yet breaks the rule.
    const fields = change.isNew ? [...THEME_FIELDS] : change.fields;
    await check(THEME_TABLE, fields, change, change.after.product_id ?? null, checker);
  }
}

async function check<Name extends string, Change>(
  table: Record<Name, Field<Change>>,
  fields: Name[],
  change: Change,
  app: string | null,
  checker: Checker,
) {
  for (const field of fields) {
    const { needs } = table[field];
    try {
      checker.grants.require([typeof needs === 'string' ? needs : needs(change)], app);
    } catch (refusal) {
      throw new FieldForbidden(field, refusal as ApiError);
    }
  }
  for (const field of fields) await table[field].rule?.(change, checker);
}

/** A new page gets its first media groups as an update, which its In-Progress status keeps harmless. */
function isBeingMade(asset: Asset): boolean {
  const { status_id, media_group_ids } = asset;
  return status_id === IN_PROGRESS_STATUS && media_group_ids.length === 0 && !isSection(asset);
}

/** A template, the root, a landing page and the page of a fixed route are each found by their subtype. */
function decidesRoute({ before, after }: AssetChange): boolean {
  const isFoundBySubtype = (asset: Asset) =>
    asset.is_a_cloneable_template ||
    isOnePerApp(asset.subtype.name) ||
    fixedRouteOf(asset.subtype.name) !== undefined;
  return before.status_id === ACTIVE_STATUS && [before, after].some(isFoundBySubtype);
}
