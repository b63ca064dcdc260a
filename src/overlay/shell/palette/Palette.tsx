import { useAtomValue, useStore } from 'jotai';
import { FileText } from 'lucide-react';
import { useState } from 'react';
import useSWRImmutable from 'swr/immutable';
import { reasonsHidden } from '../../../model/content/availability.ts';
import type { Asset } from '../../../model/index.ts';
import { PAGE_TYPE } from '../../../model/index.ts';
import { loadChunk } from '../../load-chunk.ts';
import { useCommands } from '../../shared/use-commands.ts';
import { useSearchText } from '../../shared/use-search-text.ts';
import type { OpenedDialogProps } from '../../state/dialog.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { appGroupsAtom } from '../../state/editing/hidden.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { hostAtom } from '../../state/host.ts';
import { focusPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { panelsAtom } from '../../state/registry.ts';
import { Notice } from '../../ui/feedback.tsx';
import type { Option } from '../../ui/Listbox.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { PickerDialog } from '../../ui/PickerDialog.tsx';
import { textOptions } from './text-options.ts';

/** One search over the panels, the commands, the app's pages and their words. */
export default function Palette({ typed, onClose }: OpenedDialogProps) {
  const store = useStore();
  const panels = useAtomValue(panelsAtom);
  const page = useAtomValue(pageAtom);
  const commands = useCommands();
  const scopes = useScopes();
  const [search, setSearch] = useState(typed);

  const pages = usePageOptions(search);
  const hits = useHitOptions(search);

  const matching = [...commands].filter(
    ([id, { label }]) => id !== 'palette' && matchesSearch(search, label),
  );
  const options: Option[] = [
    ...matching
      .filter(([id]) => panels.has(id))
      .map(([key, offered]) => ({
        ...offered,
        key,
        group: 'Panels',
        run: () => store.set(focusPanelAtom, key),
      })),
    ...matching
      .filter(([id]) => !panels.has(id))
      .map(([key, { askForAccess, ...offered }]) => ({
        ...offered,
        ...(askForAccess && { disabled: false, run: askForAccess }),
        key,
        group: 'Actions',
      })),
    ...(page && search.trim() ? textOptions(store, page, scopes, search) : []),
    ...pages.options,
    ...hits,
  ];

  return (
    <PickerDialog
      title="Find anything"
      label="Panels, actions, pages, or words"
      empty={pages.isLoading ? 'Searching…' : `Nothing matches "${search}".`}
      {...{ search, options, onClose }}
      onSearch={setSearch}
    >
      {pages.error && (
        <Notice tone="warning">Pages could not be searched. {pages.error.message}</Notice>
      )}
    </PickerDialog>
  );
}

const loadHitOptions = () => loadChunk(() => import('../../features/find/palette-options.ts'));

/** Where the words stand on other pages. A backend that cannot find has none. */
function useHitOptions(search: string): Option[] {
  const store = useStore();
  const { app } = useAtomValue(hostAtom).options;
  const text = useSearchText(search);
  const { data } = useRead('findText', text.length > 1 ? { text, app, stop_at: 20 } : null);
  const { data: code } = useSWRImmutable(data && 'hit-options', loadHitOptions);
  return data && code && text === search.trim() ? code.paletteOptions(store, text, data) : [];
}

/** The app's pages that match. Choosing one goes there through the host's router. */
function usePageOptions(search: string) {
  const { adapter, options: settings } = useAtomValue(hostAtom);
  const text = useSearchText(search);
  const isCurrent = text === search.trim();
  const { data, error, isLoading } = useRead(
    'searchAssets',
    text ? { text, type: PAGE_TYPE, app: settings.app } : null,
  );

  const assets = useAssets(data?.results.map(({ id }) => id) ?? []);
  const appGroups = useAtomValue(appGroupsAtom);
  const isHidden = (page: Asset | undefined) =>
    page && reasonsHidden(page, new Date(), { appGroups }).length > 0;

  const options = ((isCurrent && data?.results) || []).map(
    ({ id, title, subtype }): Option => ({
      key: `page ${id}`,
      group: 'Pages',
      icon: FileText,
      label: title,
      hint: isHidden(assets.get(id)) ? `${subtype.name} · Hidden from pupils` : subtype.name,
      run: () => adapter.navigate(`/pages/${encodeURIComponent(id)}`),
    }),
  );
  return { options, error, isLoading: isLoading || !isCurrent };
}
