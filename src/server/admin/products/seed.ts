import type { Db } from '../../db/tables.ts';
import type { CatalogTables } from './tables.ts';

export interface CatalogSeed {
  skus?: CatalogTables['product_skus'][];
  families?: CatalogTables['app_families'][];
}

export async function seedCatalog(db: Db, { skus = [], families = [] }: CatalogSeed) {
  if (skus.length > 0) await db.insertInto('product_skus').values(skus).execute();
  if (families.length > 0) await db.insertInto('app_families').values(families).execute();
}
