import { atom, type createStore, type SetStateAction } from 'jotai';
import { atomWithDefault } from 'jotai/utils';

/** Holds all interface state of one mounted overlay. */
export type Store = ReturnType<typeof createStore>;

/** Something that the shell provides at mount, before anything reads it. */
export function serviceAtom<Service>(name: string) {
  const provided = atom<Service | undefined>(undefined);
  return atom(
    (get) => {
      const service = get(provided);
      if (service === undefined) throw new Error(`The ${name} has not been provided.`);
      return service;
    },
    (_get, set, service: Service) => set(provided, service),
  );
}

/** State that survives a reload of this tab, and switching off and on, wherever storage allows. */
export function tabAtom<Value>(key: string, initial: Value) {
  const name = `acetate:${key}`;
  // Each mount has a store of its own, and so reads anew. `atomWithStorage` would read only at load.
  const kept = atomWithDefault((): Value => {
    try {
      const text = sessionStorage.getItem(name);
      return text === null ? initial : JSON.parse(text);
    } catch {
      return initial;
    }
  });
  return atom(
    (get) => get(kept),
    (get, set, update: SetStateAction<Value>) => {
      set(kept, update);
      try {
        sessionStorage.setItem(name, JSON.stringify(get(kept)));
      } catch {
        // It then lasts as long as the overlay does.
      }
    },
  );
}
