import { useMemo } from 'react';
import { isNotOffered } from '../../../api/api-error.ts';
import {
  idsAtStake,
  type Move,
  revertAroundMoves,
  type Stay,
  sectionsAtStake,
} from '../../../model/history/moves.ts';
import type { Asset } from '../../../model/index.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { useRead } from '../../state/reads/use-read.ts';

const NO_MOVES: Move[] = [];

/**
 * The moves that bear on an asset's going from some sections back to others. Undefined until they are
 * known. A backend that cannot trace them has none.
 */
export function useMoves(id: string, sides: [Asset[], Asset[]] | undefined, since?: string) {
  const ids = sides ? idsAtStake(...sides) : [];
  const { data, error, isLoading, mutate } = useRead(
    'traceMoves',
    since && ids.length > 0 ? { id, ids, since } : null,
  );
  const failure = data || isNotOffered(error) ? undefined : error;
  const moves = isLoading || failure ? undefined : (data?.moves ?? NO_MOVES);
  return { moves, failure, retry: mutate };
}

/** What the server's revert will leave, which is `reverted` but for what has moved `since`. */
export function useAroundMoves(
  current: Asset,
  reverted: Asset | undefined,
  since: string | undefined,
): { result?: Asset; stays: Stay[] } {
  const sections = useAssets([...current.section_ids, ...(reverted?.section_ids ?? [])]);
  const sides = reverted && sectionsAtStake(current, reverted, sections);
  const { moves, failure } = useMoves(current.id, sides, since);
  // The server keeps what has moved whether or not the preview can say so.
  const known = failure ? NO_MOVES : moves;
  return useMemo(() => {
    if (!reverted || !known) return { stays: [] };
    const { asset, stays } = revertAroundMoves(current, reverted, sections, known);
    return { result: asset, stays };
  }, [current, reverted, sections, known]);
}
