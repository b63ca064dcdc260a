import { createContext, type ReactNode, useContext } from 'react';
import { SWRConfig, type SWRConfiguration } from 'swr';
import type { Client } from '../../../api/index.ts';

const ClientContext = createContext<Client | undefined>(undefined);

/** A cache for each mount. A failed read shows its error with a way to try again, so none loops. */
const SWR_OPTIONS: SWRConfiguration = { provider: () => new Map(), shouldRetryOnError: false };

export function DataProvider({ client, children }: { client: Client; children: ReactNode }) {
  return (
    <ClientContext value={client}>
      <SWRConfig value={SWR_OPTIONS}>{children}</SWRConfig>
    </ClientContext>
  );
}

export function useClient(): Client {
  const client = useContext(ClientContext);
  if (!client) throw new Error('useClient needs a DataProvider above it.');
  return client;
}
