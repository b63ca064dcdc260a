import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from './feedback.tsx';
import './disclosure.css';

interface DisclosureProps {
  title: string;
  /** How many things it holds. */
  count: number;
  /** At the end of the heading's line. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A counted group that folds away. It starts open, and opens again when its count changes. */
export function Disclosure({ title, count, actions, children }: DisclosureProps) {
  const [foldedAt, setFoldedAt] = useState<number>();
  if (foldedAt !== undefined && foldedAt !== count) setFoldedAt(undefined);
  const isOpen = foldedAt !== count;
  const Chevron = isOpen ? ChevronDown : ChevronRight;

  return (
    <fieldset className="disclosure" aria-label={title}>
      <div className="row">
        <button
          type="button"
          className="disclosure-toggle row grow"
          aria-expanded={isOpen}
          onClick={() => setFoldedAt(isOpen ? count : undefined)}
        >
          <Chevron aria-hidden />
          <strong className="truncate">{title}</strong> <Badge>{count}</Badge>
        </button>
        {actions}
      </div>
      {isOpen && children}
    </fieldset>
  );
}
