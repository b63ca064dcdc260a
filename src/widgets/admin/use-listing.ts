import { useState } from 'react';
import { useSettled } from '../../ui/use-settled.ts';

const SEARCH_DELAY_MS = 200;
const BY_NAME = { is_descending: false, order_by: 'name', per_page: 50 } as const;

/** What an admin list is showing. `query` is its read's input; a new filter starts at page 1. */
export function useListing() {
  const [search, setSearch] = useState('');
  const [appId, setAppId] = useState('');
  const [paging, setPaging] = useState({ filter: '', page: 1 });
  const text = useSettled(search.trim(), SEARCH_DELAY_MS);
  const filter = JSON.stringify([text, appId]);
  if (paging.filter !== filter) setPaging({ filter, page: 1 });

  return {
    search,
    setSearch,
    appId,
    setAppId,
    setPage: (page: number) => setPaging({ filter, page }),
    query: {
      ...BY_NAME,
      product_id: appId || undefined,
      text: text || undefined,
      page: paging.page > 1 ? paging.page : undefined,
    },
  };
}

export type Listing = ReturnType<typeof useListing>;
