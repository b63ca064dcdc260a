import {
  type CustomScope,
  isEqual,
  type Json,
  type JsonObject,
  type ReadScope,
  reuse,
  runScopes,
  type ScopeOverride,
  type ScopeStatus,
} from '../model/index.ts';

interface ResolvedScopes {
  scopes: JsonObject;
  scopeStatuses: Record<string, ScopeStatus>;
}

/**
 * Keeps a page's custom scopes loaded. `onChange` is called as each one's data arrives. Until
 * then, it has what `initial` holds.
 */
export function createScopeLoader(read: ReadScope, onChange: () => void, initial: JsonObject = {}) {
  let wanted: { known: JsonObject; custom: CustomScope[] } | undefined;
  let requests = new Map<string, Promise<Json | undefined>>();
  let loaded = new Map(Object.entries(initial));
  let resolved: ResolvedScopes = { scopes: {}, scopeStatuses: {} };

  function start(run: NonNullable<typeof wanted>) {
    const earlier = requests;
    const current = new Map<string, Promise<Json | undefined>>();
    const readOnce: ReadScope = (type, args) => {
      const key = JSON.stringify([type, args]);
      const request = current.get(key) ?? earlier.get(key) ?? read(type, args);
      current.set(key, request);
      return request;
    };

    // A scope that was removed or edited loses its data. One whose bindings moved keeps it meanwhile.
    const kept = run.custom.filter(
      (scope) => !wanted || wanted.custom.some((other) => isEqual(other, scope)),
    );
    loaded = new Map([...loaded].filter(([key]) => kept.some((scope) => scope.key === key)));
    wanted = run;
    requests = current;
    for (const [key, request] of runScopes(run.custom, run.known, readOnce)) {
      request.then((data) => {
        if (wanted !== run) return;
        loaded.set(key, data);
        onChange();
      });
    }
  }

  return {
    /** All scopes as far as they have loaded, or undefined while an awaited one has not. */
    resolve(
      given: JsonObject,
      all: CustomScope[],
      overrides: Record<string, ScopeOverride> = {},
    ): ResolvedScopes | undefined {
      const known = { ...given };
      const scopeStatuses: ResolvedScopes['scopeStatuses'] = {};
      for (const [key, { status, data }] of Object.entries(overrides)) {
        known[key] = data;
        if (status !== 'ready') scopeStatuses[key] = status;
      }

      const custom = all.filter(({ key }) => !Object.hasOwn(overrides, key));
      if (!isEqual(wanted, { known, custom })) start({ known, custom });
      for (const { key } of custom) {
        if (loaded.get(key) === undefined)
          scopeStatuses[key] = loaded.has(key) ? 'failed' : 'loading';
      }

      if (all.some((scope) => scope.await && scopeStatuses[scope.key] === 'loading'))
        return undefined;
      const scopes = { ...known, ...Object.fromEntries(loaded) };
      resolved = reuse(resolved, { scopes, scopeStatuses });
      return resolved;
    },

    /** Has the next `resolve` ask again. With `keepData`, the old answers show in the meantime. */
    reset({ keepData }: { keepData: boolean }) {
      wanted = undefined;
      requests = new Map();
      if (!keepData) loaded = new Map();
    },
  };
}
