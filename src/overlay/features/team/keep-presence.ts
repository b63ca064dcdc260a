import type { Client } from '../../../api/index.ts';
import { newId } from '../../../model/index.ts';
import type { Store } from '../../state/atoms.ts';
import { colleaguesAtom } from '../../state/colleagues.ts';
import { routeAssetIdAtom } from '../../state/editing/atoms.ts';

const HEARTBEAT_MS = 20_000;

/** Tells the backend where this tab is, until `signal` ends it. Returns a way to ask who else is there. */
export function keepPresence(store: Store, client: Client, signal: AbortSignal): () => void {
  if (!client.describe('announcePresence')) return () => {};
  const tab = newId();
  let latest: object | undefined;

  // Presence is a courtesy, so a failure shows nobody and says nothing.
  async function announce() {
    const page = store.get(routeAssetIdAtom);
    if (page === undefined) return store.set(colleaguesAtom, []);
    const call = client.call('announcePresence', { tab, page });
    latest = call;
    const reply = await call.catch(() => undefined);
    if (latest === call) store.set(colleaguesAtom, reply?.colleagues ?? []);
  }

  function leave() {
    if (!latest) return;
    latest = undefined;
    client.call('announcePresence', { tab, page: null }, { leaving: true }).catch(() => {});
  }

  const heartbeat = setInterval(announce, HEARTBEAT_MS);
  const unsubscribe = store.sub(routeAssetIdAtom, announce);
  addEventListener('pagehide', leave, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(heartbeat);
    unsubscribe();
    leave();
  });
  announce();
  return announce;
}
