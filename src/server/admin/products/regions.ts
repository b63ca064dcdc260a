import { iso31662 } from 'iso-3166';
import { COUNTRY_WITH_REGIONS } from '../../../model/content/product-rules.ts';

/** The states, the district and the outlying areas, by name. An id is an ISO 3166-2 code. */
export const REGIONS = iso31662
  .filter(({ parent }) => parent === COUNTRY_WITH_REGIONS)
  .map(({ code, name }) => ({ name, region_id: code }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));
