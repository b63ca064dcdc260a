import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../../../api/index.ts';
import type { Subtree } from '../../../api/operations/library.ts';
import { SUBTREES_PER_PAGE } from '../../../model/components/subtree-rules.ts';
import { ReplyPager } from '../../shared/ReplyPager.tsx';
import { usePageNumber } from '../../shared/use-page-number.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { countOf } from '../../ui/count-of.ts';
import { Empty, Failure, Loading } from '../../ui/feedback.tsx';
import { List } from '../../ui/List.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { isSearchable, type Search } from './search.ts';

const TYPING_PAUSE_MS = 250;

interface ResultsProps {
  search: Search;
  /** What to say when nothing is found. */
  empty: string;
  children(entry: Subtree): ReactNode;
}

/** A search's results, a page at a time. */
export function Results({ search: typed, empty, children }: ResultsProps) {
  const search = { ...typed, text: useSettled(typed.text.trim(), TYPING_PAUSE_MS) };
  const fields = { ...search, tags: search.tags.join(',') };
  const [page, turnTo] = usePageNumber(JSON.stringify(fields));

  const input = isSearchable(search) ? { ...fields, per_page: SUBTREES_PER_PAGE, page } : null;
  const { data, error, mutate } = useRead('searchSubtrees', input, {
    keepPreviousData: true,
  });

  if (!input)
    return <Empty icon={LibraryBig} message="Type a word or choose a tag to search the library." />;
  if (error && !hasStatus(error, 404)) {
    return <Failure message="Search is unavailable, please try again later." onRetry={mutate} />;
  }
  if (error || data?.results.length === 0) return <Empty message={empty} />;
  if (!data) return <Loading />;

  const count = data.pagination.total_records;
  return (
    <>
      <p className="muted small" role="status">
        {data.has_more
          ? `More than ${count} results. Narrow the search to reach the older ones.`
          : countOf(count, 'result')}
      </p>
      <List label="Results">{data.results.map(children)}</List>
      <ReplyPager pagination={data.pagination} onChange={turnTo} />
    </>
  );
}
