import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect, useMemo } from 'react';
import {
  type Arrangement,
  type Assets,
  apply,
  type ComposedPage,
  compose,
  unlessRefused,
} from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { previewedNodeAtom } from '../../shared/previewed-node.ts';
import { assetsAtom, planAtom } from '../../state/editing/atoms.ts';
import { useLens } from '../../state/editing/use-lens.ts';
import { docksAtom } from '../../state/panels.ts';

/** Time for the host to draw what is then scrolled to. */
const REVEAL_DELAY_MS = 100;

/** Has the host draw the page as the edits would leave it, saving nothing. Memoize `arrange`. */
export function usePreview(arrange: ((assets: Assets) => Arrangement) | undefined) {
  const plan = useAtomValue(planAtom);
  const assets = useAtomValue(assetsAtom);
  const setPreviewed = useSetAtom(previewedNodeAtom);

  const preview = useMemo(() => {
    if (!plan || !arrange) return undefined;
    return unlessRefused(() => {
      const { edits, lands } = arrange(assets);
      const { sections } = compose(plan, apply(assets, edits));
      return {
        lands,
        lens: (page: ComposedPage) => (page.path === plan.path ? { ...page, sections } : page),
      };
    });
  }, [plan, assets, arrange]);
  useLens(preview?.lens);

  const lands = preview?.lands;
  useEffect(() => {
    if (!lands) return;
    setPreviewed(lands);
    return () => setPreviewed(undefined);
  }, [lands, setPreviewed]);

  const { left, right } = useAtomValue(docksAtom);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a dock reflows the page, and on a phone hides it until minimized
  useEffect(() => {
    if (!lands) return;
    const timer = setTimeout(() => revealNode(lands), REVEAL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [lands, left.width, right.width]);
}
