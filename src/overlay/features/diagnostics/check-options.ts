import { calls } from '../../../api/calls.ts';
import type { ClientOptions } from '../../../api/index.ts';
import { isObject } from '../../../model/index.ts';
import { type EditingOptions, MODES } from '../../engine/targets.ts';
import type { HostOptions } from '../../host/contract.ts';
import { is, listOf, mapOf, oneOf, type Rule, shape } from './rules.ts';

type Options = HostOptions & ClientOptions & EditingOptions;

const text = is('string');
const flag = is('boolean');
const callback = is('function');
const each = (names: string[], rule: Rule) => Object.fromEntries(names.map((name) => [name, rule]));

const remap = shape({
  method: oneOf('GET', 'POST', 'PUT', 'PATCH', 'DELETE'),
  path: text,
  baseUrl: text,
  access: (value, name) =>
    (Array.isArray(value) ? listOf(text) : oneOf('public', 'staff'))(value, name),
  run: callback,
});
const override: Rule = (value, name) =>
  (isObject(value) ? remap : is('boolean', 'object'))(value, name);

/** An adapter may have more, and may have them from a class. */
const adapter: Rule = (value, name) =>
  isObject(value)
    ? ['getContext', 'subscribe', 'preview', 'refresh', 'navigate'].flatMap((method) =>
        callback(value[method], `${name}.${method}`),
      )
    : is('object')(value, name);

const routeRules = shape({ base: text, hash: flag, table: mapOf(text) });
const routeMap = shape({ toPath: callback, toAddress: callback }, ['toPath', 'toAddress']);

const entry = shape(
  {
    ...each(
      ['id', 'group', 'title', 'subtitle', 'description', 'info', 'panel', 'link', 'url'],
      text,
    ),
    ...each(['tags', 'permissions'], listOf(text)),
    deprecated: flag,
  },
  ['id', 'group', 'title'],
);

const panel = shape(
  {
    ...each(['key', 'title', 'help'], text),
    side: oneOf('left', 'right'),
    width: is('number'),
    toolbar: flag,
    mount: callback,
  },
  ['key', 'title', 'mount'],
);

const RULES: Record<keyof Options, Rule> = {
  app: text,
  apiUrl: text,
  getToken: callback,
  authHeader: text,
  authScheme: text,
  credentials: oneOf('omit', 'same-origin', 'include'),
  fetch: callback,
  operations: shape(each(Object.keys(calls), override)),
  otherOperations: flag,
  documents: shape({ path: text, method: oneOf('PUT', 'POST', 'PATCH'), levelsAt: callback }, [
    'path',
  ]),
  mode: oneOf(...MODES),
  catalogue: is('string', 'function'),
  host: adapter,
  routes: (value, name) =>
    (isObject(value) && ('toPath' in value || 'toAddress' in value) ? routeMap : routeRules)(
      value,
      name,
    ),
  inset: flag,
  atlasUrl: text,
  atlasPaths: shape({ asset: text, relationships: text }),
  docsUrl: text,
  launcher: shape({ urls: mapOf(is('string', 'boolean')), entries: listOf(entry) }),
  panels: listOf(panel),
};

/** What is wrong with the loader's options. `ownKeys` are those of the overlay's panels and commands. */
export function checkOptions(options: Options, ownKeys: string[]): string[] {
  const problems = shape(RULES)(options, '');
  if (options.routes && options.host?.routes)
    problems.push('routes is ignored, since the adapter has its own. Give it to createPageStore.');
  for (const added of Array.isArray(options.panels) ? options.panels : []) {
    if (ownKeys.includes(added?.key)) problems.push(`panels: the key "${added.key}" is taken.`);
  }
  return problems;
}
