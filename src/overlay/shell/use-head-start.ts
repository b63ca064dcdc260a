import { useStore } from 'jotai';
import { useEffect, useState } from 'react';
import type { Load } from '../state/manifest.ts';
import { docksAtom } from '../state/panels.ts';
import { preload } from '../ui/Lazy.tsx';

/**
 * False for the first moment, in which the first reads go out and the open panels' code is asked for.
 * The server then works while the screen is being built.
 */
export function useHeadStart(): boolean {
  const store = useStore();
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => {
    for (const { stack } of Object.values(store.get(docksAtom))) {
      const load = stack.at(-1)?.definition.load;
      // The panel itself tries again, and says so if that fails.
      if (load) preload(load as Load<object>).catch(() => {});
    }
    const timer = setTimeout(() => setAsked(true));
    return () => clearTimeout(timer);
  }, [store]);
  return hasAsked;
}
