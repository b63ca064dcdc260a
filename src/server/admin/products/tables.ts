import type { Family } from '../../../api/operations/products.ts';

export interface CatalogTables {
  product_skus: {
    id: string;
    product_id: string;
    name: string;
    description: string;
    comment: string;
    status_id: number;
    country_codes: string[];
    region_ids: string[];
    part_guids: string[];
  };
  app_families: Family;
}
