import { atom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import useSWR, { useSWRConfig } from 'swr';
import { type JsonObject, runScopes, splitUrl, withQuery } from '../../../model/index.ts';
import { hostAtom, hostContextAtom } from '../host.ts';
import { useClient } from '../reads/DataProvider.tsx';
import { customScopesAtom, restingPageAtom } from './atoms.ts';

const CACHE_NAME = 'custom scopes';

const pageScopesAtom = atom((get) => get(restingPageAtom)?.scopes);

/** The route's scopes as the host has them or, for a host that tells of none, as the backend does. */
export function useScopes(): JsonObject {
  const client = useClient();
  const { app } = useAtomValue(hostAtom).options;
  const { url, scopes: fromHost } = useAtomValue(hostContextAtom);
  const fromPage = useAtomValue(pageScopesAtom);
  const custom = useAtomValue(customScopesAtom);

  const known = useMemo(() => withQuery(fromPage ?? {}, splitUrl(url).query), [fromPage, url]);
  const { data: loaded } = useSWR(
    !fromHost && custom ? [CACHE_NAME, custom, known] : null,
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

  return useMemo(() => fromHost ?? { ...known, ...loaded }, [fromHost, known, loaded]);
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
