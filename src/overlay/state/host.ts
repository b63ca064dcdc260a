import { atom } from 'jotai';
import { type HostContext, splitUrl } from '../../model/index.ts';
import type { Host } from '../host/host.ts';
import { type Store, serviceAtom } from './atoms.ts';

export const hostAtom = serviceAtom<Host>('host');

/** What is wrong with the loader's options, once they have been checked. */
export const optionProblemsAtom = atom<string[] | undefined>(undefined);

export const hostContextAtom = atom<HostContext>({ url: '/' });

/** The path being viewed, without its query. */
export const pathAtom = atom((get) => splitUrl(get(hostContextAtom).url).path);

/** Keeps `hostContextAtom` true. Returns the clean-up. */
export function followHost(store: Store): () => void {
  const { adapter } = store.get(hostAtom);
  const update = () => {
    const now = adapter.getContext();
    const { url, scopes, landing } = store.get(hostContextAtom);
    if (now.url !== url || now.scopes !== scopes || now.landing !== landing) {
      store.set(hostContextAtom, { url: now.url, scopes: now.scopes, landing: now.landing });
    }
  };
  update();
  return adapter.subscribe(update);
}
