import type { PageState } from 'acetate-editor/runtime';

export function NoPage({ status, retry }: { status: PageState['status']; retry: () => void }) {
  if (status === 'loading') return null;
  return (
    <main className="site no-page stack">
      <h1 className="heading">
        {status === 'missing' ? 'We could not find that page' : 'That page did not load'}
      </h1>
      {status === 'missing' ? (
        <a className="button" href="/">
          Go to the home page
        </a>
      ) : (
        <button type="button" className="button" onClick={retry}>
          Try again
        </button>
      )}
    </main>
  );
}
