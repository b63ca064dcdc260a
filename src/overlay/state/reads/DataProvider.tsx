// As it is imported, swr has its default cache listen to the host's window for good. The overlay has
// no use for that cache, and drops the listeners. That takes this order of imports, and that the shell
// imports this file before any other that uses swr.
import '../../host/import-listeners.ts';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { SWRConfig, type SWRConfiguration } from 'swr';
import { defaultConfigOptions, initCache } from 'swr/_internal';
import type { Client } from '../../../api/index.ts';
import { dropImportListeners } from '../../host/import-listeners.ts';

dropImportListeners();

const ClientContext = createContext<Client | undefined>(undefined);

/** Gives what is inside the client, and a cache that lasts as long as this mount. */
export function DataProvider({ client, children }: { client: Client; children: ReactNode }) {
  const [{ options, listen }] = useState(createCache);
  useEffect(listen, [listen]);
  return (
    <ClientContext value={client}>
      <SWRConfig value={options}>{children}</SWRConfig>
    </ClientContext>
  );
}

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error('useClient needs a DataProvider above it.');
  return client;
}

/**
 * `SWRConfig` tears down a cache that it has set up itself, and a reply that came after the overlay
 * had gone would then throw in the host's page. This one it only borrows.
 */
function createCache() {
  const cache = new Map();
  const starts: (() => ReturnType<typeof defaultConfigOptions.initFocus>)[] = [];
  initCache(cache, {
    initFocus: (reread) => void starts.push(() => defaultConfigOptions.initFocus(reread)),
    initReconnect: (reread) => void starts.push(() => defaultConfigOptions.initReconnect(reread)),
  });

  /** Reads again when the window regains focus or the network. Returns the clean-up. */
  function listen() {
    const stops = starts.map((start) => start());
    return () => {
      for (const stop of stops) stop?.();
    };
  }

  // A failed read shows its error with a way to try again, so none loops.
  const options: SWRConfiguration = { provider: () => cache, shouldRetryOnError: false };
  return { options, listen };
}
