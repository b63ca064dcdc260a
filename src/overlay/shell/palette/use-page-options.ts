import { useAtomValue } from 'jotai';
import { FileText } from 'lucide-react';
import { PAGE_TYPE } from '../../../model/index.ts';
import { useSearchText } from '../../shared/use-search-text.ts';
import { hostAtom } from '../../state/host.ts';
import { useRead } from '../../state/reads/use-read.ts';
import type { Option } from '../../ui/Listbox.tsx';

/** The app's pages that match. Choosing one goes there through the host's router. */
export function usePageOptions(search: string) {
  const { adapter, options: settings } = useAtomValue(hostAtom);
  const text = useSearchText(search);
  const isCurrent = text === search.trim();
  const { data, error, isLoading } = useRead(
    'searchAssets',
    text ? { text, type: PAGE_TYPE, app: settings.app } : null,
  );

  const options = ((isCurrent && data?.results) || []).map(
    ({ id, title, subtype }): Option => ({
      key: `page ${id}`,
      group: 'Pages',
      icon: FileText,
      label: title,
      hint: subtype.name,
      run: () => adapter.navigate(`/pages/${encodeURIComponent(id)}`),
    }),
  );
  return { options, error, isLoading: isLoading || !isCurrent };
}
