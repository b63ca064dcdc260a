import { useAtomValue } from 'jotai';
import { TriangleAlert } from 'lucide-react';
import { findUnmetNeeds } from '../../../model/components/subtree-needs.ts';
import type { NodeSketch } from '../../../model/index.ts';
import { hostValueOf } from '../../shared/host-value-of.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { pageAtom } from '../../state/editing/atoms.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import { Notice } from '../../ui/feedback.tsx';

/** Says which components, scopes and tokens the nodes need that are not to be had here. */
export function NeedsNotice({ nodes }: { nodes: readonly NodeSketch[] }) {
  const { tokens = [], customScopes = [] } = useAtomValue(pageAtom) ?? {};
  const needs = findUnmetNeeds(nodes, {
    catalogue: useAtomValue(catalogueAtom),
    scopes: [...Object.keys(useScopes()), ...customScopes.map(({ key }) => key)],
    tokens: tokens.map(({ tokenName }) => tokenName),
  });
  const lines = Object.entries({
    'Components that this app lacks': needs.components,
    'Scopes that this page lacks': needs.scopes,
    'Tokens that this page lacks': needs.tokens.filter((name) => !hostValueOf(name)),
  }).filter(([, names]) => names.length > 0);

  if (lines.length === 0) return null;
  return (
    <Notice tone="warning" icon={TriangleAlert}>
      {lines.map(([label, names]) => (
        <p key={label}>
          {label}: <strong>{names.join(', ')}</strong>
        </p>
      ))}
    </Notice>
  );
}
