import type { Input } from '../../../api/index.ts';
import { mendSchema, readableSchema } from '../../../model/components/schemas/mend-schema.ts';
import { toDraft7 } from '../../../model/components/schemas/to-draft-7.ts';
import {
  HIDE_FROM_SEARCH,
  isObject,
  type Json,
  readPath,
  type Schema,
  TAB_TITLE,
} from '../../../model/index.ts';
import { readConfigValue } from '../../admin/products/read-config-value.ts';
import type { Db } from '../../db/tables.ts';
import { messageOf } from '../../errors.ts';

type SchemaName = Input<'readSchema'>['name'];

const FIELDS: Record<SchemaName, Record<string, Schema>> = {
  page: {
    [TAB_TITLE]: {
      type: 'string',
      title: 'Tab title',
      description: "Shown on the browser's tab in place of the title.",
    },
    [HIDE_FROM_SEARCH]: {
      type: 'boolean',
      title: 'Hide from search',
      description: 'Links to it still work.',
      default: false,
    },
  },
  'page-public': {
    available_from: {
      type: 'string',
      format: 'date',
      title: 'Available from',
      description: 'The first day on which pupils get it, in UTC. Leave it empty for no limit.',
    },
    available_until: {
      type: 'string',
      format: 'date',
      title: 'Available until',
      description: 'The last day on which pupils get it, in UTC. Leave it empty for no limit.',
    },
  },
  'page-template': {
    'template-component-order': {
      type: 'string',
      title: "The template's sections go",
      description: "Before or after the page's own. A template with an outlet goes around them.",
      default: 'before',
      oneOf: [
        { const: 'before', title: 'Before' },
        { const: 'after', title: 'After' },
      ],
    },
  },
};

/**
 * Gives a function that answers a built-in schema, with what the app's config adds under `schemas.<name>`.
 * What is faulty in a config that was stored unchecked is left out, so that it neither breaks a form nor
 * blocks a save.
 */
export async function readAppSchemas(db: Db, appId: string) {
  const configured = await readConfigValue(db, appId, ['schemas']);
  return (name: SchemaName): Schema => {
    const schema = readableSchema(extend(name, readPath(configured, [name])));
    const fault = findUncheckable(schema);
    return fault ? { ...extend(name, {}), $ignored: [fault] } : schema;
  };
}

/** What is wrong with the `schemas` of an app's config, as sentences that say where. */
export function findSchemaFaults(schemas: Json | undefined): string[] {
  if (schemas === undefined) return [];
  if (!isObject(schemas)) return ['"schemas" must be an object.'];
  return (Object.keys(FIELDS) as SchemaName[]).flatMap((name) => {
    const added = schemas[name];
    if (added === undefined) return [];
    if (!isObject(added)) return [`"schemas.${name}" must be an object.`];
    const { schema, faults } = mendSchema(extend(name, added));
    return [...faults.map(({ message }) => message), findUncheckable(schema)]
      .filter((message) => message !== undefined)
      .concat(isObject(added.properties ?? {}) ? [] : '"properties" is not an object.')
      .map((message) => `${message.replace(/\.$/, '')}, in "schemas.${name}".`);
  });
}

/** The app's fields lead. */
function extend(name: SchemaName, configured: Json | undefined): Schema {
  const added: Schema = isObject(configured) ? configured : {};
  const fields = isObject(added.properties) ? added.properties : {};
  return { ...added, type: 'object', properties: { ...fields, ...FIELDS[name], ...fields } };
}

/** Why the validator cannot take a schema whose keywords are sound, such as for a repeated `$id`. */
function findUncheckable(schema: Schema): string | undefined {
  try {
    toDraft7(schema);
    return undefined;
  } catch (error) {
    return `The schema cannot be checked: ${messageOf(error)}`;
  }
}
