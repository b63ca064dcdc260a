import { useAtomValue } from 'jotai';
import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { type Assets, assetsOnPage, compose } from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { pageAtom, planAtom } from '../../state/editing/atoms.ts';
import { useLens } from '../../state/editing/use-lens.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { hostAtom } from '../../state/host.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';

interface OnPageNoticeProps {
  /** Drawn in place of their present states. */
  assets: Assets;
  /** The node to scroll to. */
  reveal?: { section: string; node: string };
  onBack(): void;
  children: ReactNode;
}

/** For as long as this is in view, the page shows other states of some assets. Nothing is saved. */
export function OnPageNotice({ assets, reveal, onBack, children }: OnPageNoticeProps) {
  const plan = useAtomValue(planAtom);
  // An old version may list sections that the page has dropped since.
  const listed = [...assets.values()].flatMap((asset) => asset.section_ids);
  const known = useAssets(listed.filter((id) => !assets.has(id)));
  const page = useMemo(
    () => plan && compose(plan, new Map([...known, ...assets])),
    [plan, known, assets],
  );
  useLens(useMemo(() => page && (() => page), [page]));

  const { section, node } = reveal ?? {};
  useEffect(() => {
    if (!section || !node) return;
    // The host has yet to draw a node that only the old state has.
    const frame = requestAnimationFrame(() => revealNode({ section, node }));
    return () => cancelAnimationFrame(frame);
  }, [section, node]);

  return (
    <Notice
      tone="warning"
      icon={Eye}
      action={
        <Button autoFocus onClick={onBack}>
          Back
        </Button>
      }
    >
      {children}
    </Notice>
  );
}

/** Why the page cannot show another state of this asset, if it cannot. */
export function useWhyNotOnPage(id: string): string | undefined {
  const { options } = useAtomValue(hostAtom);
  const page = useAtomValue(pageAtom);
  const plan = useAtomValue(planAtom);
  if (!options.host) return 'This app cannot preview';
  return assetsOnPage(plan, page).includes(id)
    ? undefined
    : 'It is not part of the page being viewed';
}
