import { type AssetStatus, DELETED_STATUS, PUBLIC_LANDING_SUBTYPE, ROOT_SUBTYPE } from './asset.ts';
import { type Rules, requiredRule, textRule } from './record-rules.ts';

/** The status of whatever has just been created. */
export const IN_PROGRESS_STATUS = 2;

const DELETED_REASON = 7;
const SYSTEM_LEVEL = 2;

export const METADATA_RULES: Rules = {
  subtype_id: requiredRule('Subtype'),
  language: requiredRule('Language'),
  title: textRule('Title', 2, 1000),
  description: textRule('Description', 2, 5000),
};

export const NEW_ASSET_RULES: Rules = {
  ...METADATA_RULES,
  type_id: requiredRule('Type'),
  media_group_ids: requiredRule('A media group'),
  description: textRule('Description', 2, 2000),
};

export const NEW_PAGE_RULES: Rules = { ...NEW_ASSET_RULES, subtype_id: requiredRule('Page type') };

export function isSetByEditors(status: AssetStatus): boolean {
  return status.level !== SYSTEM_LEVEL;
}

/** The `reason_id` that has to be sent with a status, if any. */
export function reasonFor(statusId: number): number | undefined {
  return statusId === DELETED_STATUS ? DELETED_REASON : undefined;
}

/** Whether an app may have only one page of this subtype. */
export const isOnePerApp = (subtype: string) =>
  subtype === ROOT_SUBTYPE || subtype === PUBLIC_LANDING_SUBTYPE;

/** Why a page of this subtype cannot be a template, if it cannot: an app has only one of it. */
export function findTemplateFault(subtype: string): string | undefined {
  return isOnePerApp(subtype) ? `A ${subtype} page cannot be a template.` : undefined;
}
