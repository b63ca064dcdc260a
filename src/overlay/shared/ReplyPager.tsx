import type { Pagination } from '../../api/index.ts';
import { Pager } from '../ui/Pager.tsx';

interface ReplyPagerProps {
  /** Absent when the backend answers the whole list at once. */
  pagination: Pagination | undefined;
  onChange(page: number): void;
}

/** The pager for a list that the backend answers a page at a time. */
export function ReplyPager({ pagination, onChange }: ReplyPagerProps) {
  if (!pagination) return null;
  const { page, per_page, total_records } = pagination;
  return <Pager page={page} pageCount={Math.ceil(total_records / per_page)} onChange={onChange} />;
}
