import { useAtomValue } from 'jotai';
import { hostAtom } from '../state/host.ts';

const DEFAULT_PATHS = { asset: '/assets/{id}', relationships: '/assets/{id}/relationships' };

/** The way to Atlas, the external content tool. Its controls take `disabled`, and `hint` for why. */
export function useAtlas() {
  const { atlasUrl, atlasPaths } = useAtomValue(hostAtom).options;
  return {
    disabled: !atlasUrl,
    hint: atlasUrl ? undefined : 'No Atlas URL is set',
    /** Opens one of an asset's screens in a new tab. */
    open(screen: keyof typeof DEFAULT_PATHS, id: string) {
      if (!atlasUrl) return;
      const path = atlasPaths?.[screen] ?? DEFAULT_PATHS[screen];
      const url = atlasUrl.replace(/\/+$/, '') + path.replace('{id}', encodeURIComponent(id));
      window.open(url, '_blank', 'noopener');
    },
  };
}
