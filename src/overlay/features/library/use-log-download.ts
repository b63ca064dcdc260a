import { useAtomValue } from 'jotai';
import { modeAtom } from '../../state/editing/atoms.ts';
import { useOperation } from '../../state/reads/use-operation.ts';

/** Counts a use of an entry, which a try in Preview is not. A failure is only logged, since the use itself has worked. */
export function useLogDownload(): (id: string) => void {
  const { enabled, run } = useOperation('logSubtreeDownload');
  const isPreview = useAtomValue(modeAtom) === 'preview';
  return (id) => {
    if (enabled && !isPreview)
      run({ id }).catch((error) => console.error('Acetate could not log a download:', error));
  };
}
