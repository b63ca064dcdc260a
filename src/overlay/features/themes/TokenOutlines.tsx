import { useAtomValue, useSetAtom } from 'jotai';
import { useEffect, useMemo } from 'react';
import { useBoxes } from '../../canvas/use-boxes.ts';
import { type NodeRef, revealNode } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { toastAtom } from '../../state/toasts.ts';
import { findTokenUses } from './find-token-uses.ts';
import './themes.css';

const MAX_OUTLINES = 300;

/** Frames the nodes that use a token. */
export default function TokenOutlines({ tokenName }: { tokenName: string }) {
  const page = useAtomValue(pageAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const toast = useSetAtom(toastAtom);
  const uses = useMemo(
    () => (page ? findTokenUses(page, catalogue, tokenName) : []),
    [page, catalogue, tokenName],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: said once for each token, not at each repaint
  useEffect(() => {
    const count = uses.length === 1 ? '1 component uses' : `${uses.length} components use`;
    const caveat = uses.length === 0 ? " The app's own styles may still read it." : '';
    toast({ tone: 'info', message: `${count} ${tokenName} on this page.${caveat}` });
    if (uses[0]) revealNode(uses[0]);
  }, [tokenName]);

  return uses
    .slice(0, MAX_OUTLINES)
    .map((ref) => <Frames key={`${ref.section}/${ref.node}`} {...ref} />);
}

function Frames(ref: NodeRef) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the boxes of one node differ only in their order
  return useBoxes(ref).map((box, index) => <div key={index} className="token-use" style={box} />);
}
