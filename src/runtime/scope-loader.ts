import {
  type CustomScope,
  isEqual,
  type Json,
  type JsonObject,
  type ReadScope,
  reuse,
  runScopes,
} from '../model/index.ts';

/** Keeps a page's custom scopes loaded. `onChange` is called as each one's data arrives. */
export function createScopeLoader(read: ReadScope, onChange: () => void) {
  let wanted: { known: JsonObject; custom: CustomScope[] } | undefined;
  let requests = new Map<string, Promise<Json | undefined>>();
  let loaded = new Map<string, Json | undefined>();
  let scopes: JsonObject = {};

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
    resolve(known: JsonObject, custom: CustomScope[]): JsonObject | undefined {
      if (!isEqual(wanted, { known, custom })) start({ known, custom });
      if (custom.some((scope) => scope.await && !loaded.has(scope.key))) return undefined;
      scopes = reuse(scopes, { ...known, ...Object.fromEntries(loaded) });
      return scopes;
    },

    /** Has the next `resolve` ask again. With `keepData`, the old answers show in the meantime. */
    reset({ keepData }: { keepData: boolean }) {
      wanted = undefined;
      requests = new Map();
      if (!keepData) loaded = new Map();
    },
  };
}
