// The server's copy of each app's component definitions, which tell words from codes in settings.
import { ApiError } from '../../api/index.ts';
import { readCatalogue } from '../../model/components/read-catalogue.ts';
import { createUpgrader } from '../../model/components/upgrade.ts';
import { type Catalogue, type ComponentDefinition, isObject } from '../../model/index.ts';
import type { Schemas } from '../../model/search/setting-purposes.ts';
import { readAppSchemas } from '../content/assets/schemas.ts';
import type { Db } from '../db/tables.ts';
import { messageOf } from '../errors.ts';

/** Takes the place of the one that the app had. Answers how many components it holds. */
export async function storeCatalogue(db: Db, product_id: string, list: unknown): Promise<number> {
  const catalogue = requireCatalogue(list);
  const components = JSON.stringify([...catalogue.values()].map(readable));
  await db
    .insertInto('catalogues')
    .values({ product_id, components })
    .onConflict((conflict) => conflict.column('product_id').doUpdateSet({ components }))
    .execute();
  return catalogue.size;
}

/** Without the parts that have the wrong shape, which would stop each search of the app. */
function readable({ settings, examples, ...rest }: ComponentDefinition): ComponentDefinition {
  return {
    ...rest,
    settings: isObject(settings) ? settings : undefined,
    examples: Array.isArray(examples) ? examples.filter((each) => isObject(each?.node)) : undefined,
  };
}

function requireCatalogue(list: unknown): Catalogue {
  try {
    return readCatalogue(list);
  } catch (error) {
    throw new ApiError(422, messageOf(error));
  }
}

export async function readSchemas(db: Db, app: string): Promise<Schemas> {
  const row = await db
    .selectFrom('catalogues')
    .select('components')
    .where('product_id', '=', app)
    .executeTakeFirst();
  const schemaOf = await readAppSchemas(db, app);
  return {
    catalogue: row && readCatalogue(row.components),
    page: schemaOf('page'),
    publicInfo: schemaOf('page-public'),
  };
}

/** The copy is JSON, so a node whose migration is a function stays outdated here, and that is no fault. */
export const upgraderOf = ({ catalogue }: Schemas) =>
  createUpgrader(catalogue?.values() ?? [], () => {});
