import { useAtomValue } from 'jotai';
import { Eye } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { type Asset, compose } from '../../../model/index.ts';
import { revealNode } from '../../host/marked-nodes.ts';
import { planAtom } from '../../state/editing/atoms.ts';
import { useLens } from '../../state/editing/use-lens.ts';
import { useAssets } from '../../state/editing/use-records.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';

interface OnPageNoticeProps {
  version: number;
  /** As the revert would leave it. */
  asset: Asset;
  onBack(): void;
}

/** For as long as this is in view, the page shows the asset's old state. Nothing is saved. */
export function OnPageNotice({ version, asset, onBack }: OnPageNoticeProps) {
  const plan = useAtomValue(planAtom);
  // An old version may list sections that the page has dropped since.
  const assets = useAssets(asset.section_ids);
  const page = useMemo(
    () => plan && compose(plan, new Map(assets).set(asset.id, asset)),
    [plan, assets, asset],
  );
  useLens(useMemo(() => page && (() => page), [page]));

  const root = asset.tree?.id;
  useEffect(() => {
    if (root) revealNode({ section: asset.id, node: root });
  }, [asset.id, root]);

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
      The page is showing v{version}. Nothing is saved.
    </Notice>
  );
}
