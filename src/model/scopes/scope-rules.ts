import type { Schema } from '../components/schemas/schema.ts';
import { type Json, textOf } from '../json/json.ts';
import type { Problem } from '../json/problem.ts';
import { BUILT_IN_SCOPES, type StoredScope, scopeKey } from './scopes.ts';

/** Something that a custom scope can call. Editors choose from these, and never type a URL. */
export interface ScopeEndpoint {
  type: string;
  title: string;
  description: string;
  arguments: Schema;
}

/** To one page, template, landing page or root. */
export const MAX_SCOPES = 50;
export const TOO_MANY_SCOPES = `A page may have at most ${MAX_SCOPES} custom scopes.`;

const KEY = /^[\p{L}\p{M}\p{N}_-]+$/u;

const isBlank = (value: Json | undefined) => textOf(value).trim() === '';

/**
 * What keeps a scope from being saved beside `others`. Paths lead into its `values`. A scope that is
 * not new may go on under its type's name, whatever peers it has gained since.
 */
export function validateScope(
  scope: StoredScope,
  others: readonly StoredScope[],
  endpoints: readonly ScopeEndpoint[],
  { isNew = false } = {},
): Problem[] {
  if (isNew && others.length >= MAX_SCOPES) return [{ path: [], message: TOO_MANY_SCOPES }];
  const endpoint = endpoints.find(({ type }) => type === scope.type);
  if (!endpoint) return [{ path: [], message: `There is no scope endpoint "${scope.type}".` }];

  const { required = [], properties = {} } = endpoint.arguments;
  const problems = required
    .filter((name) => isBlank(scope.values?.[name]))
    .map((name) => ({ path: [name], message: `${properties[name]?.title ?? name} is required.` }));
  const keyFault = findKeyFault(scope, others, isNew);
  return keyFault ? [{ path: ['custom'], message: keyFault }, ...problems] : problems;
}

function findKeyFault(
  scope: StoredScope,
  others: readonly StoredScope[],
  isNew: boolean,
): string | undefined {
  const key = scopeKey(scope);
  if (isBlank(scope.values?.custom)) {
    const isUsed = others.some(
      (other) => scopeKey(other) === key || (isNew && other.type === scope.type),
    );
    return isUsed ? 'A custom key is required, since this scope type is already used.' : undefined;
  }
  if (!KEY.test(key)) return 'A custom key may hold only letters, digits, - and _.';
  const taken = [...BUILT_IN_SCOPES, ...others.flatMap((other) => [other.type, scopeKey(other)])];
  return taken.includes(key) ? 'Custom field must be unique' : undefined;
}

/** The form for a scope's `values`: what every scope has, then the endpoint's own arguments. */
export function scopeSchema({ type, arguments: args }: ScopeEndpoint): Schema {
  return {
    ...args,
    properties: {
      name: { type: 'string', title: 'Name', description: 'For editors only.' },
      custom: {
        type: 'string',
        title: 'Custom key',
        default: type,
        description: 'What texts and settings call it, between {{ and }}.',
      },
      ...args.properties,
      await: {
        type: 'boolean',
        title: 'Await',
        default: false,
        description: 'Hold the page back until the data has loaded.',
      },
      enabled: { type: 'boolean', title: 'Enabled', default: true },
    },
  };
}
