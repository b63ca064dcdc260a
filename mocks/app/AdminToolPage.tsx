import type { AdminPage } from './admin-tools.ts';

export function AdminToolPage({ title, text }: AdminPage) {
  return (
    <main className="site no-page stack">
      <h1 className="heading">{title}</h1>
      <p>{text}</p>
      <a className="button" href="/">
        Go to the home page
      </a>
    </main>
  );
}
