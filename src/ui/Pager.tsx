import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './Button.tsx';

interface PagerProps {
  /** From 1. */
  page: number;
  pageCount: number;
  onChange(page: number): void;
}

/** Steps through the pages of a list. A single page needs none. */
export function Pager({ page, pageCount, onChange }: PagerProps) {
  if (pageCount <= 1) return null;
  return (
    <nav aria-label="Pages" className="row">
      <span className="grow muted small" aria-live="polite">
        Page {page} of {pageCount}
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={page >= pageCount}
        onClick={() => onChange(page + 1)}
      />
    </nav>
  );
}
