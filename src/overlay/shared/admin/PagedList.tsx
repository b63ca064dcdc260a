import { type ReactNode, useEffect } from 'react';
import type { Paged } from '../../../api/paging.ts';
import { FailureNotice } from '../../ui/FailureNotice.tsx';
import { Empty, Failure, Loading } from '../../ui/feedback.tsx';
import { List } from '../../ui/List.tsx';
import { ReplyPager } from '../ReplyPager.tsx';

export interface PagedListProps<Row> {
  label: string;
  /** The page that has been read, if it has. */
  list: Paged<Row> | undefined;
  read: { error: Error | undefined; mutate(): unknown };
  empty: string;
  onPage(page: number): void;
  children(row: Row): ReactNode;
}

/** One page of a list, in whichever state it is, and the way to the others. */
export function PagedList<Row>(props: PagedListProps<Row>) {
  const { label, list, read, empty, onPage, children } = props;
  // The last row of the last page may have just been dealt with.
  const emptiedPage = list?.results.length === 0 ? list.pagination.page : 1;
  useEffect(() => {
    if (emptiedPage > 1) onPage(emptiedPage - 1);
  }, [emptiedPage, onPage]);

  const failure = read.error && { message: read.error.message, onRetry: read.mutate };
  if (!list) return failure ? <Failure {...failure} /> : <Loading />;
  return (
    <>
      {failure && <FailureNotice {...failure} />}
      {list.results.length === 0 ? (
        <Empty message={empty} />
      ) : (
        <List label={label}>{list.results.map(children)}</List>
      )}
      <ReplyPager pagination={list.pagination} onChange={onPage} />
    </>
  );
}
