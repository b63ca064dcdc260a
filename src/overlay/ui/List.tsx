import type { ComponentProps, ReactNode } from 'react';
import './list.css';

export function List({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className="list" aria-label={label}>
      {children}
    </ul>
  );
}

export interface ListRowProps extends Omit<ComponentProps<'li'>, 'title'> {
  /** Before the title: an icon, a dot or a drag handle. */
  lead?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  /** Makes the title a button. */
  onOpen?(): void;
  /** At the end of the line: badges and buttons. */
  actions?: ReactNode;
  /** Beneath the line, as when it is expanded. */
  children?: ReactNode;
}

/** One line of a list. Every list of things in the overlay is made of these. */
export function ListRow({
  lead,
  title,
  detail,
  onOpen,
  actions,
  children,
  ...props
}: ListRowProps) {
  const words = (
    <>
      <span className="list-title truncate">{title}</span>
      {detail && <span className="muted small truncate">{detail}</span>}
    </>
  );
  return (
    <li className="list-row" {...props}>
      <div className="list-line row">
        {lead}
        {onOpen ? (
          <button type="button" className="list-words grow" onClick={onOpen}>
            {words}
          </button>
        ) : (
          <div className="list-words grow">{words}</div>
        )}
        {actions}
      </div>
      {children}
    </li>
  );
}
