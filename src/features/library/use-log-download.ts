import { use } from 'react';
import { PreviewContext, useOperation } from '../../data/use-operation.ts';

/** Counts a use of an entry, which a try in Preview is not. A failure is only logged, since the use itself has worked. */
export function useLogDownload(): (id: string) => void {
  const { enabled, run } = useOperation('logSubtreeDownload');
  const isPreview = use(PreviewContext);
  return (id) => {
    if (enabled && !isPreview)
      run({ id }).catch((error) => console.error('Acetate could not log a download:', error));
  };
}
