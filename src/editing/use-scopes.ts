import { atom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import useSWR from 'swr';
import { useClient } from '../data/DataProvider.tsx';
import { type JsonObject, runScopes, splitUrl, withQuery } from '../model/index.ts';
import { hostAtom, hostContextAtom } from '../state/host.ts';
import { customScopesAtom, pageAtom } from './atoms.ts';

const pageScopesAtom = atom((get) => get(pageAtom)?.scopes);

/** The route's scopes as the host has them or, for a host that tells of none, as the backend does. */
export function useScopes(): JsonObject {
  const client = useClient();
  const { app } = useAtomValue(hostAtom).options;
  const { url, scopes: fromHost } = useAtomValue(hostContextAtom);
  const fromPage = useAtomValue(pageScopesAtom);
  const custom = useAtomValue(customScopesAtom);

  const known = useMemo(() => withQuery(fromPage ?? {}, splitUrl(url).query), [fromPage, url]);
  const { data: loaded } = useSWR(
    !fromHost && custom ? ['custom scopes', custom, known] : null,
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
