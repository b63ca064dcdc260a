import type { Input } from '../../../api/index.ts';
import type { Sku } from '../../../api/operations/products.ts';
import { parseIds } from '../../../model/content/parse-ids.ts';
import { COUNTRY_WITH_REGIONS, distinctIds } from '../../../model/content/product-rules.ts';

export interface BundleValues {
  name: string;
  description: string;
  comment: string;
  product_id: string;
  status_id: string;
  countries: string[];
  regions: string[];
  media_group_ids: string[];
  /** As typed or pasted: an id to a line. */
  courses: string;
}

const idsOf = (sku: Sku | undefined, type: Sku['parts'][number]['type']) =>
  sku?.parts.filter((part) => part.type === type).map(({ id }) => id) ?? [];

/** The form's values for a stored bundle, or for a new one in an app. */
export function toValues(sku: Sku | undefined, appId: string): BundleValues {
  return {
    name: sku?.name ?? '',
    description: sku?.description ?? '',
    comment: sku?.comment ?? '',
    product_id: sku?.product_id ?? appId,
    status_id: String(sku?.status_id ?? ''),
    countries: sku?.countries.map(({ country_code }) => country_code) ?? [],
    regions: sku?.regions.map(({ region_id }) => region_id) ?? [],
    media_group_ids: idsOf(sku, 'Media Group'),
    courses: '',
  };
}

export function parseCourses(text: string): string[] {
  return distinctIds(parseIds(text));
}

/** What is sent. A stored bundle's courses have no field, and go back exactly as they came. */
export function toPayload(values: BundleValues, sku?: Sku): Omit<Input<'updateSku'>, 'id'> {
  const courses = sku ? idsOf(sku, 'Course') : parseCourses(values.courses);
  const regions = values.countries.includes(COUNTRY_WITH_REGIONS) ? values.regions : [];
  return {
    name: values.name.trim(),
    status_id: Number(values.status_id),
    product_id: values.product_id,
    description: values.description.trim(),
    comment: values.comment.trim(),
    countries: values.countries.map((country_code) => ({ country_code })),
    regions: regions.map((region_id) => ({ country_code: COUNTRY_WITH_REGIONS, region_id })),
    part_guids: distinctIds([...values.media_group_ids, ...courses]),
  };
}
