import { iso31662 } from 'iso-3166';
import { sql } from 'kysely';
import { ApiError, type Input } from '../../../api/index.ts';
import type { Sku } from '../../../api/operations/products.ts';
import {
  COUNTRY_WITH_REGIONS,
  distinctIds,
  SKU_COUNTRIES,
  SKU_RULES,
  SKU_STATUSES,
} from '../../../model/content/product-rules.ts';
import { checkRecord, tidyText } from '../../../model/content/record-rules.ts';
import { mergeIds } from '../../../model/json/lists.ts';
import { idForRequest } from '../../db/id-for-request.ts';
import { anyOf } from '../../db/matching.ts';
import type { Db, Tables } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { type Caller, requirePermission } from '../users/permissions.ts';
import { listByName } from './list-by-name.ts';
import { requireApp } from './require-app.ts';

/** The states, the district and the outlying areas, by name. An id is an ISO 3166-2 code. */
const REGIONS = iso31662
  .filter(({ parent }) => parent === COUNTRY_WITH_REGIONS)
  .map(({ code, name }) => ({ name, region_id: code }))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

type Row = Tables['product_skus'];
type Fields = Omit<Input<'updateSku'>, 'id' | 'based_on'>;

const toCodes = (codes: string[]) => [...new Set(codes.map((code) => code.trim().toUpperCase()))];

const noSku = (id: string) => new ApiError(404, `There is no bundle with the id "${id}".`);

export const skuHandlers = {
  listRegions: async () => ({ regions: REGIONS }),

  async listSkus({ product_id, ...listing }, { db }) {
    const all = db.selectFrom('product_skus').selectAll();
    const skus = product_id ? all.where('product_id', '=', product_id) : all;
    const { results, pagination } = await listByName(skus, listing);
    return { results: results.map(await skuMaker(db, results)), pagination };
  },

  async readSku({ id }, { db }) {
    const row = await db
      .selectFrom('product_skus')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => noSku(id));
    return { product_sku: (await skuMaker(db, [row]))(row) };
  },

  async createSku({ request_key, ...fields }, { db, user }) {
    const id = await idForRequest(db, user, request_key, ['bundle']);
    await lockSku({ db, user }, id);
    const columns = await toColumns({ db, user }, fields);
    const row = { id, ...columns };
    await db
      .insertInto('product_skus')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
    return { product_sku: (await skuMaker(db, [row]))(row) };
  },

  async updateSku({ id, based_on, ...sent }, { db, user }) {
    const stored = await lockSku({ db, user }, id);
    if (!stored) throw noSku(id);
    const fields = based_on ? mergeFields(based_on, sent, stored) : sent;
    const columns = await toColumns({ db, user }, fields);
    await db.updateTable('product_skus').set(columns).where('id', '=', id).execute();
    return {};
  },
} satisfies Partial<Handlers>;

/** The stored bundle, if there is one. Changing it, or moving it away, takes its app's permission. */
async function lockSku(caller: Caller, id: string): Promise<Row | undefined> {
  const skus = caller.db.selectFrom('product_skus').selectAll();
  const row = await skus.where('id', '=', id).forUpdate().executeTakeFirst();
  if (row) await requirePermission(caller, 'catalog.edit', row.product_id);
  return row;
}

/** The stored bundle with the change from `base` to `mine` made to it. A field that `base` lacks is mine. */
function mergeFields(base: Partial<Fields>, mine: Fields, stored: Row): Fields {
  const value = <Key extends keyof Fields & keyof Row>(key: Key) =>
    base[key] !== undefined && base[key] === mine[key] ? stored[key] : mine[key];
  const set = (idsOf: (fields: Partial<Fields>) => string[] | undefined, theirs: string[]) =>
    mergeIds(idsOf(base) ?? theirs, idsOf(mine) ?? [], theirs);

  const countries = set(
    (fields) => fields.countries && toCodes(fields.countries.map((place) => place.country_code)),
    stored.country_codes,
  );
  const regions = set(
    (fields) => fields.regions && toCodes(fields.regions.map((place) => place.region_id)),
    stored.region_ids,
  );
  return {
    name: value('name'),
    description: value('description'),
    comment: value('comment'),
    status_id: value('status_id'),
    product_id: value('product_id'),
    countries: countries.map((country_code) => ({ country_code })),
    // Whoever took the country away took its regions too.
    regions: countries.includes(COUNTRY_WITH_REGIONS)
      ? regions.map((region_id) => ({ country_code: COUNTRY_WITH_REGIONS, region_id }))
      : [],
    part_guids: set((fields) => fields.part_guids, stored.part_guids),
  };
}

/** What is stored for a bundle's fields, if they keep every rule and the app is the caller's. */
async function toColumns(caller: Caller, fields: Fields): Promise<Omit<Row, 'id'>> {
  const { db } = caller;
  const { name, description, comment, status_id } = fields;
  refuseProblems(checkRecord(SKU_RULES, fields));
  const app = await requireApp(db, fields.product_id);
  await requirePermission(caller, 'catalog.edit', app.id);
  if (!SKU_STATUSES.some(({ id }) => id === status_id)) {
    throw invalidField('status_id', `A bundle has no status ${status_id}.`);
  }
  return {
    name: name.trim(),
    description: tidyText(description),
    comment: tidyText(comment),
    status_id,
    product_id: app.id,
    ...requirePlaces(fields),
    part_guids: await requireParts(db, fields.part_guids, app.id),
  };
}

function requirePlaces({ countries, regions }: Fields) {
  const country_codes = toCodes(countries.map(({ country_code }) => country_code));
  const region_ids = toCodes(regions.map(({ region_id }) => region_id));

  for (const code of country_codes) {
    if (SKU_COUNTRIES.some((country) => country.code === code)) continue;
    throw invalidField('countries', `Bundles are not sold in "${code}".`);
  }
  if (region_ids.length > 0 && !country_codes.includes(COUNTRY_WITH_REGIONS)) {
    throw invalidField('regions', `Regions need the country ${COUNTRY_WITH_REGIONS}.`);
  }
  for (const id of region_ids) {
    if (REGIONS.some(({ region_id }) => region_id === id)) continue;
    throw invalidField('regions', `There is no region "${id}".`);
  }
  return { country_codes, region_ids };
}

/** Media groups, which must be the app's own, and then the rest, which are taken to be courses. */
async function requireParts(db: Db, guids: string[], appId: string): Promise<string[]> {
  const ids = distinctIds(guids);
  const groups = await db
    .selectFrom('media_groups')
    .select(['id', 'name', 'product_id'])
    .where(sql`lower(id)`, '=', anyOf(ids.map((id) => id.toLowerCase())))
    .execute();
  const foreign = groups.find(({ product_id }) => product_id !== appId);
  if (foreign) {
    throw invalidField('part_guids', `The media group "${foreign.name}" belongs to another app.`);
  }
  const groupIds = new Map(groups.map(({ id }) => [id.toLowerCase(), id]));
  return distinctIds([...ids.flatMap((id) => groupIds.get(id.toLowerCase()) ?? []), ...ids]);
}

/** Looks up the parts of all the rows at once, and gives the function that makes each a bundle. */
async function skuMaker(db: Db, rows: Row[]): Promise<(row: Row) => Sku> {
  const groups = await db
    .selectFrom('media_groups')
    .select(['id', 'name'])
    .where('id', '=', anyOf(rows.flatMap((row) => row.part_guids)))
    .execute();
  const names = new Map(groups.map(({ id, name }) => [id, name]));

  return ({ country_codes, region_ids, part_guids, ...sku }) => ({
    ...sku,
    countries: country_codes.map((country_code) => ({ country_code })),
    regions: region_ids.map((region_id) => ({ country_code: COUNTRY_WITH_REGIONS, region_id })),
    parts: part_guids.map((id) => ({
      id,
      name: names.get(id) ?? id,
      type: names.has(id) ? 'Media Group' : 'Course',
    })),
  });
}
