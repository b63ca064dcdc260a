import { useAtomValue } from 'jotai';
import type { Input, Sitemap, SitemapGroup } from '../../../../api/index.ts';
import { CreateButton } from '../../../shared/CreateButton.tsx';
import { ReplyPager } from '../../../shared/ReplyPager.tsx';
import { usePageNumber } from '../../../shared/use-page-number.ts';
import { useSearchText } from '../../../shared/use-search-text.ts';
import { useRereadAfterEdits } from '../../../state/editing/use-records.ts';
import { hostAtom } from '../../../state/host.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { FailureNotice } from '../../../ui/FailureNotice.tsx';
import { Empty, Failure, Loading } from '../../../ui/feedback.tsx';
import { SearchInput } from '../../../ui/inputs.tsx';
import { List } from '../../../ui/List.tsx';
import { PanelBody, PanelFoot, PanelHead } from '../../../ui/PanelLayout.tsx';
import { AssetRow } from './AssetRow.tsx';
import { pageWithin } from './page-within.ts';

/** A search is asked again at each pause in typing, so it brings about a panel's worth. */
const MATCHES_PER_PAGE = 25;

/** A group with words for being empty is always shown, except in a search. */
const GROUPS: { name: SitemapGroup; title: string; empty?: string }[] = [
  {
    name: 'landings',
    title: 'Landing Pages',
    empty: 'This app has no landing pages. Make one with New Page.',
  },
  { name: 'linked', title: 'Content' },
  { name: 'unlinked', title: 'Unlinked' },
  {
    name: 'public_landing',
    title: 'Public Landing Page',
    empty: 'This app has no public landing page.',
  },
  { name: 'templates', title: 'Templates', empty: 'This app has no templates.' },
  { name: 'root', title: 'Root Page', empty: 'This app has no root page.' },
  { name: 'deleted', title: 'Deleted' },
];

/** The app's pages by group, or those that match a search. */
export function Overview({ search, onSearch }: { search: string; onSearch(text: string): void }) {
  const { app } = useAtomValue(hostAtom).options;
  const text = useSearchText(search);
  const query = { app, text, per_page: text ? MATCHES_PER_PAGE : undefined };
  const { data, error, mutate } = useRead('readSitemap', query, {
    keepPreviousData: true,
    dedupingInterval: 0,
  });
  useRereadAfterEdits(mutate);

  function groups() {
    if (error) return <Failure message={error.message} onRetry={mutate} />;
    if (!data) return <Loading />;
    const shown = GROUPS.filter(({ name, empty }) => data.sitemap[name] || (empty && !text));
    if (shown.length === 0)
      return (
        <Empty message="No pages or assets match. Try a word of the title, or of the address." />
      );
    return shown.map(({ name, ...words }) => (
      <Group key={name} {...words} query={{ ...query, group: name }} first={data.sitemap[name]} />
    ));
  }

  return (
    <>
      <PanelHead>
        <SearchInput label="Search pages and assets" value={search} onChange={onSearch} />
      </PanelHead>
      <PanelBody>{groups()}</PanelBody>
      <PanelFoot>
        <CreateButton panel="create-page">New Page</CreateButton>
        <CreateButton isPlain panel="create-page" props={{ template: true }}>
          New Template
        </CreateButton>
        <CreateButton isPlain panel="create-asset">
          New Asset
        </CreateButton>
      </PanelFoot>
    </>
  );
}

interface GroupProps {
  title: string;
  empty?: string;
  query: Input<'readSitemap'> & { group: SitemapGroup };
  /** Its first page, which comes with the other groups'. */
  first: Sitemap[SitemapGroup];
}

function Group({ title, empty, query, first }: GroupProps) {
  const [chosen, turnTo] = usePageNumber(query.text);
  const page = pageWithin(chosen, first?.pagination);
  const later = useRead('readSitemap', page > 1 ? { ...query, page } : null, {
    keepPreviousData: true,
  });
  const { results = [], pagination } =
    (page > 1 && later.data?.sitemap[query.group]) || first || {};

  return (
    <Disclosure title={title} count={first?.total_records ?? 0}>
      <ReplyPager pagination={pagination} onChange={turnTo} />
      {later.error && <FailureNotice message={later.error.message} onRetry={later.mutate} />}
      {results.length > 0 ? (
        <List label={title}>
          {results.map((asset) => (
            <AssetRow key={asset.id} asset={asset} />
          ))}
        </List>
      ) : (
        <p className="muted">{empty}</p>
      )}
    </Disclosure>
  );
}
