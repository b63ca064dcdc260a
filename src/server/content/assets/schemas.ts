import type { Input } from '../../../api/index.ts';
import { HIDE_FROM_SEARCH, isObject, type Schema, TAB_TITLE } from '../../../model/index.ts';
import { readConfigValue } from '../../admin/products/read-config-value.ts';
import type { Db } from '../../db/tables.ts';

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

/** A built-in schema, with what the app's config adds under `schemas.<name>`. The app's fields lead. */
export async function readAppSchema(db: Db, appId: string, name: SchemaName): Promise<Schema> {
  const configured = await readConfigValue(db, appId, ['schemas', name]);
  const added: Schema = isObject(configured) ? configured : {};
  const fields = isObject(added.properties) ? added.properties : {};
  return { ...added, type: 'object', properties: { ...fields, ...FIELDS[name], ...fields } };
}
