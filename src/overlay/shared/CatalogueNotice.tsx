import { useAtomValue, useSetAtom } from 'jotai';
import { catalogueStateAtom, loadCatalogueAtom } from '../state/catalogue.ts';
import { Empty, Failure, Loading } from '../ui/feedback.tsx';

/** Stands in for a view that needs a component's definition, and says why there is none. */
export function CatalogueNotice({ component }: { component?: string }) {
  const state = useAtomValue(catalogueStateAtom);
  const load = useSetAtom(loadCatalogueAtom);

  switch (state.status) {
    case 'loading':
      return <Loading />;
    case 'failed':
      return <Failure message={state.message} onRetry={load} />;
    case 'none':
      return (
        <Empty message="This app has not described its components. A developer can, with the loader's catalogue option." />
      );
    case 'ready':
      return <Empty message={`This app's catalogue has no "${component}" component.`} />;
  }
}
