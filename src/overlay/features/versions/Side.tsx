import type { ReactNode } from 'react';

interface SideProps {
  title: string;
  /** The line under the title. */
  detail: ReactNode;
  children: ReactNode;
}

/** One half of a version's review. */
export function Side({ title, detail, children }: SideProps) {
  return (
    <section className="version-side stack" aria-label={title}>
      <header>
        <h3>
          <strong>{title}</strong>
        </h3>
        <p className="muted">{detail}</p>
      </header>
      {children}
    </section>
  );
}
