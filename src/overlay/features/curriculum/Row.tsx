import { atom, useAtomValue, useSetAtom } from 'jotai';
import { Check, ChevronRight } from 'lucide-react';
import { useId, useLayoutEffect, useMemo } from 'react';
import type { Titled } from '../../../api/operations/curriculum.ts';
import type { Asset } from '../../../model/index.ts';
import { StatusDot } from '../../shared/asset/status.tsx';
import { routeAssetIdAtom } from '../../state/editing/atoms.ts';
import { Badge } from '../../ui/feedback.tsx';
import { useAudience } from './audience.ts';
import { currentKeyAtom, currentRowAtom, keyOf, type Trail, tickedAtom } from './state.ts';

export const indentOf = (depth: number) => 4 + (depth - 1) * 16;

export const titlesOf = (pages: Titled[]) =>
  new Intl.ListFormat('en').format(pages.map(({ title }) => title));

interface RowProps {
  trail: Trail;
  asset: Asset;
  parents: Titled[];
  /** Undefined where there is nothing to unfold. */
  isOpen: boolean | undefined;
  isFiltered: boolean;
}

/** The tree holds the focus, the keys and the pointer, and knows a row by its `data-trail`. */
export function Row({ trail, asset, parents, isOpen, isFiltered }: RowProps) {
  const key = keyOf(trail);
  const elementId = useId();
  const isCurrent = useAtomValue(useMemo(() => atom((get) => get(currentKeyAtom) === key), [key]));
  const isTicked = useAtomValue(tickedAtom).has(asset.id);
  const isViewed = useAtomValue(routeAssetIdAtom) === asset.id;
  const setCurrentRow = useSetAtom(currentRowAtom);
  const audience = useAudience(asset);
  const others = parents.filter(({ id }) => id !== trail.at(-2));

  // biome-ignore lint/correctness/useExhaustiveDependencies: the two lists count by their values
  useLayoutEffect(() => {
    if (!isCurrent) return;
    setCurrentRow({ trail, parents, elementId });
    return () => setCurrentRow((row) => (row?.elementId === elementId ? undefined : row));
  }, [isCurrent, key, JSON.stringify(parents), elementId, setCurrentRow]);

  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the tree has aria-activedescendant
    <div
      id={elementId}
      role="treeitem"
      className="curriculum-row row"
      style={{ paddingLeft: indentOf(trail.length) }}
      data-trail={key}
      data-current={isCurrent}
      aria-level={trail.length}
      aria-expanded={isOpen}
      aria-checked={isTicked}
      aria-current={isViewed ? 'page' : undefined}
    >
      {!isFiltered && (
        <span className="curriculum-toggle" data-part="toggle" aria-hidden>
          {isOpen !== undefined && <ChevronRight />}
        </span>
      )}
      <span className="curriculum-tick" data-part="tick" aria-hidden>
        <Check />
      </span>
      <span className="curriculum-title truncate" dir="auto">
        {asset.title}
      </span>
      <span className="curriculum-kind grow truncate muted small">
        {asset.subtype.name}
        {isFiltered && parents.length > 0 && ` in ${titlesOf(parents)}`}
      </span>
      {!isFiltered && others.length > 0 && (
        <span
          className="curriculum-places row"
          data-tooltip={`The same page is also in ${titlesOf(others)}`}
        >
          <Badge>{others.length + 1} places</Badge>
        </span>
      )}
      <span className="curriculum-audience muted small">{audience}</span>
      <StatusDot asset={asset} />
    </div>
  );
}
