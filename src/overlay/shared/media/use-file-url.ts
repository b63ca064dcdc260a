import { useAtomValue } from 'jotai';
import type { ClientOptions } from '../../../api/client-options.ts';
import type { MediaFile } from '../../../model/index.ts';
import { hostAtom } from '../../state/host.ts';
import { useClient } from '../../state/reads/DataProvider.tsx';

/** Gives a function that answers a file's whole address, at a width if it can be resized. */
export function useFileUrl() {
  const { apiUrl = '' } = useAtomValue(hostAtom).options as ClientOptions;
  const base = (useClient().describe('listMedia')?.baseUrl ?? apiUrl).replace(/\/+$/, '');
  return ({ url, resizable }: MediaFile, width?: number) => {
    const query = resizable && width ? `${url.includes('?') ? '&' : '?'}w=${width}` : '';
    return (/^\/\w/.test(url) ? base : '') + url + query;
  };
}
