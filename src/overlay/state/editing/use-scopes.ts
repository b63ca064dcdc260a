import { atom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import useSWR, { useSWRConfig } from 'swr';
import type { ComposedPage } from '../../../model/index.ts';
import { type JsonObject, runScopes, splitUrl, withQuery } from '../../../model/index.ts';
import { hostAtom, hostContextAtom } from '../host.ts';
import { useClient } from '../reads/DataProvider.tsx';
import { customScopesAtom, restingPageAtom } from './atoms.ts';

const CACHE_NAME = 'custom scopes';

/** In a shared draft, what the host is handed in place of the live scopes that it would read. */
export const draftScopesAtom = atom<ComposedPage['scopeOverrides']>(undefined);

const pageScopesAtom = atom((get) => get(restingPageAtom)?.scopes);

/** The route's scopes as the host has them or, for a host that tells of none, as the backend does. */
export function useScopes(): JsonObject {
  const fromHost = useAtomValue(hostContextAtom).scopes;
  const { known, loaded } = useBackendScopes(!fromHost);
  return useMemo(() => fromHost ?? { ...known, ...loaded }, [fromHost, known, loaded]);
}

/** The route's built-in scopes and, if `isWanted`, the custom ones as the overlay's own client reads them. */
export function useBackendScopes(isWanted: boolean) {
  const client = useClient();
  const { app } = useAtomValue(hostAtom).options;
  const { url } = useAtomValue(hostContextAtom);
  const fromPage = useAtomValue(pageScopesAtom);
  const custom = useAtomValue(customScopesAtom);

  const known = useMemo(() => withQuery(fromPage ?? {}, splitUrl(url).query), [fromPage, url]);
  const { data: loaded } = useSWR(
    isWanted && custom ? [CACHE_NAME, custom, known] : null,
    async () => {
      const read = (type: string, args: JsonObject) =>
        client.call('readScope', { ...args, type, app }).then(
          ({ data }) => data,
          () => undefined,
        );
      const running = [...runScopes(custom ?? [], known, read)];
      return Object.fromEntries(
        await Promise.all(running.map(async ([key, data]) => [key, await data])),
      );
    },
  );
  return { known, loaded };
}

/** Gives a function that has every custom scope read afresh, by whoever loads them. */
export function useReloadScopes(): () => void {
  const { options } = useAtomValue(hostAtom);
  const { mutate } = useSWRConfig();
  return () =>
    void (options.host
      ? options.host.refresh()
      : mutate((key) => Array.isArray(key) && key[0] === CACHE_NAME));
}
