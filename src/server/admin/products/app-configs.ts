import { ApiError } from '../../../api/index.ts';
import type { AppConfig } from '../../../api/operations/products.ts';
import { REQUIRE_REVIEW } from '../../../model/drafts/draft-rules.ts';
import { isEqual, type JsonObject } from '../../../model/index.ts';
import { readAppGroupIds } from '../../content/assets/references.ts';
import { findSchemaFaults } from '../../content/assets/schemas.ts';
import { lockByName } from '../../db/lock.ts';
import type { Db } from '../../db/tables.ts';
import type { Handlers } from '../../http/handler.ts';
import { invalidField, refuseProblems } from '../../http/refuse-problems.ts';
import { type Caller, requirePermission } from '../users/permissions.ts';

/** It says which app this is, and so outlives a reset. */
const IDENTITY_KEY = 'platform-identity';

export const appConfigHandlers = {
  readAppConfig: async ({ id }, { db }) => ({ app_config: await requireConfig(db, id) }),

  async saveAppConfig({ id, config, based_on }, caller) {
    if (isEqual(config, {})) throw invalidField('config', 'The config is empty. Reset it instead.');
    return changeConfig(caller, id, (stored) => {
      // The second test lets a save be sent again after its reply was lost.
      if (based_on && !isEqual(stored, based_on) && !isEqual(stored, config)) {
        throw new ApiError(
          409,
          'A colleague has changed this config. Copy your text, and reopen it.',
        );
      }
      refuseProblems(
        findNewFaults(stored, config).map((message) => ({ path: ['config'], message })),
      );
      return config;
    });
  },

  resetAppConfig: ({ id }, caller) =>
    changeConfig(caller, id, (stored) => ({ [IDENTITY_KEY]: stored[IDENTITY_KEY] })),
} satisfies Partial<Handlers>;

/** What a save would break. A fault that is stored already passes, so that it blocks no other change. */
function findNewFaults(stored: JsonObject, config: JsonObject): string[] {
  const known = findFaults(stored);
  const faults = findFaults(config).filter((fault) => !known.includes(fault));
  if (stored[IDENTITY_KEY] && !config[IDENTITY_KEY]) {
    const identity = JSON.stringify(stored[IDENTITY_KEY]);
    faults.push(`The config must keep "${IDENTITY_KEY}", which is now ${identity}.`);
  }
  return faults;
}

function findFaults(config: JsonObject): string[] {
  const { schemas, 'reserved-slugs': slugs = [], [REQUIRE_REVIEW]: review = false } = config;
  const isList = Array.isArray(slugs) && slugs.every((slug) => typeof slug === 'string');
  return [
    ...findSchemaFaults(schemas),
    ...(isList ? [] : ['"reserved-slugs" must be a list of texts, such as ["login"].']),
    ...(typeof review === 'boolean' ? [] : [`"${REQUIRE_REVIEW}" must be true or false.`]),
  ];
}

async function changeConfig(
  caller: Caller,
  id: string,
  change: (stored: JsonObject) => JsonObject,
) {
  const { db } = caller;
  await lockByName(db, `config of ${id}`);
  const before = await requireConfig(db, id);
  await requirePermission(caller, 'apps.configure', id);
  const config = change(before.config);
  await db
    .updateTable('apps')
    .set({ config: JSON.stringify(config) })
    .where('id', '=', id)
    .execute();
  return { app_config: { ...before, config } };
}

async function requireConfig(db: Db, id: string): Promise<AppConfig> {
  const { status_id, ...app } = await db
    .selectFrom('apps')
    .select(['id', 'sur_id', 'code', 'display_name', 'status_id', 'config'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError(404, `There is no app with the id "${id}".`));
  return { ...app, status: { id: status_id }, media_group_ids: await readAppGroupIds(db, id) };
}
