import { optionalTextRule, type Rules, requiredRule, textRule } from './record-rules.ts';
import { romanise } from './slugify.ts';

/** Only apps with this status are offered for media groups. */
export const ACTIVE_APP_STATUS = 1;

/** The sales type of every new media group. */
export const DEFAULT_SALES_TYPE = 1;

export const SKU_STATUSES = [
  { id: 1, name: 'Active' },
  { id: 2, name: 'Future' },
  { id: 3, name: 'Inactive' },
];

export const SKU_COUNTRIES = [
  { code: 'US', name: 'United States' },
  { code: 'CA', name: 'Canada' },
  { code: 'GB', name: 'United Kingdom' },
  { code: 'GLOBAL', name: 'Global - International' },
];

/** The one country in which a bundle can be limited to regions. */
export const COUNTRY_WITH_REGIONS = 'US';

export const SKU_RULES: Rules = {
  name: textRule('Name', 2, 200),
  description: optionalTextRule('Description', 2, 2000),
  comment: optionalTextRule('Comment', 2, 2000),
  product_id: requiredRule('App'),
  status_id: requiredRule('Status'),
  countries: requiredRule('Country'),
};

export const MEDIA_GROUP_RULES: Rules = {
  product_id: requiredRule('Product'),
  name: textRule('Name', 2, 200),
  friendly_name: textRule('Friendly name', 2, 200),
};

/** The code that a new media group gets. `fallback` stands in for a name with no letter or digit. */
export function mediaGroupCode(appCode: string, name: string, fallback = ''): string {
  return `${appCode}-${romanise(name) || fallback}`.toUpperCase();
}

export const FAMILY_RULES: Rules = { name: textRule('Family Name', 2, 500) };

/** Ids in order, each once. Of those that differ only in case or spaces around them, the first stays. */
export function distinctIds(ids: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const id of ids.map((raw) => raw.trim())) {
    if (id !== '' && !byKey.has(id.toLowerCase())) byKey.set(id.toLowerCase(), id);
  }
  return [...byKey.values()];
}
