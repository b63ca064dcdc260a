import { atom, useAtom } from 'jotai';
import { use } from 'react';
import { PanelKeyContext } from '../../state/panel-key.ts';
import { useSearchText } from '../use-search-text.ts';

const BY_NAME = { is_descending: false, order_by: 'name', per_page: 50 } as const;
const EVERYTHING = { search: '', appId: '', page: 1 };

/** By panel. It outlives the panel, so that coming back from a record finds the list as it was. */
const viewsAtom = atom<Record<string, typeof EVERYTHING>>({});

/** What an admin list is showing. `query` is its read's input; a new filter starts at page 1. */
export function useListing() {
  const panelKey = use(PanelKeyContext);
  const [views, setViews] = useAtom(viewsAtom);
  const view = views[panelKey] ?? EVERYTHING;
  const text = useSearchText(view.search);
  const show = (changes: Partial<typeof view>) =>
    setViews({ ...views, [panelKey]: { ...view, page: 1, ...changes } });

  return {
    ...view,
    setSearch: (search: string) => show({ search }),
    setAppId: (appId: string) => show({ appId }),
    setPage: (page: number) => show({ page }),
    query: {
      ...BY_NAME,
      product_id: view.appId || undefined,
      text: text || undefined,
      page: view.page > 1 ? view.page : undefined,
    },
  };
}

export type Listing = ReturnType<typeof useListing>;
