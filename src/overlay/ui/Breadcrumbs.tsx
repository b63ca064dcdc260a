import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Menu } from './Menu.tsx';
import './breadcrumbs.css';

interface BreadcrumbsProps {
  label: string;
  /** The places before this one, the earliest first. A long trail folds its start into a menu. */
  trail: { key: string; label: string; run(): void }[];
  /** How many places are shown by name. */
  shown?: number;
  /** The heading of where the user is. */
  children: ReactNode;
}

export function Breadcrumbs({ label, trail, shown = 2, children }: BreadcrumbsProps) {
  const folded = trail.slice(0, -shown);
  return (
    <nav aria-label={label} className="breadcrumbs row grow">
      {folded.length > 0 && <Menu label="Further back" placement="bottom-start" items={folded} />}
      {trail.slice(-shown).map((crumb) => (
        <Fragment key={crumb.key}>
          <button type="button" className="crumb truncate" onClick={crumb.run}>
            {crumb.label}
          </button>
          <ChevronRight aria-hidden />
        </Fragment>
      ))}
      {children}
    </nav>
  );
}
