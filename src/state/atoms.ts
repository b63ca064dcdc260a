import { atom, type createStore } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';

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

/** State that survives a reload of this tab, wherever storage allows. */
export function tabAtom<Value>(key: string, initial: Value) {
  const attempt = <Result>(action: () => Result) => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  const storage = createJSONStorage<Value>(() => ({
    getItem: (name) => attempt(() => sessionStorage.getItem(name)),
    setItem: (name, value) => void attempt(() => sessionStorage.setItem(name, value)),
    removeItem: (name) => void attempt(() => sessionStorage.removeItem(name)),
  }));
  return atomWithStorage(`acetate:${key}`, initial, storage, { getOnInit: true });
}
