import { useOperation } from '../../data/use-operation.ts';

/** Counts a use of an entry. A failure is only logged, since the use itself has worked. */
export function useLogDownload(): (id: string) => void {
  const { enabled, run } = useOperation('logSubtreeDownload');
  return (id) => {
    if (enabled)
      run({ id }).catch((error) => console.error('Acetate could not log a download:', error));
  };
}
