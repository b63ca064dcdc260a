import { usePageSources } from '../../editing/use-page-sources.ts';
import { Empty, Failure, Loading } from '../../ui/feedback.tsx';

/** Stands in for a panel that needs a page, and says why there is none. */
export function NoPageNotice() {
  const { error, isLoading, mutate } = usePageSources();
  if (isLoading) return <Loading />;
  if (error && error.status !== 404) return <Failure message={error.message} onRetry={mutate} />;
  return <Empty message="There is no page here. Go to one to work on its sections." />;
}
