import { useAtomValue } from 'jotai';
import type { Stay } from '../../../model/history/moves.ts';
import type { Clash } from '../../../model/history/undo-change.ts';
import { nameOf, summaryOf, type TreeNode } from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Notice } from '../../ui/feedback.tsx';
import { titleOfField } from './fields.ts';

const MAX_SUMMARY = 40;

/** Says what going back leaves as it is, and why. */
export function KeptNotice({ stays, clashes = [] }: { stays: Stay[]; clashes?: Clash[] }) {
  const catalogue = useAtomValue(catalogueAtom);
  function named(node: TreeNode) {
    const summary = summaryOf(node);
    const words = summary.length > MAX_SUMMARY ? `${summary.slice(0, MAX_SUMMARY)}…` : summary;
    return words ? `${nameOf(catalogue, node)} "${words}"` : nameOf(catalogue, node);
  }
  const lines = new Set([
    ...stays.map(({ node, direction, place }) =>
      direction === 'from'
        ? `${named(node)} stays, because it was moved here from "${place.title}".`
        : `${named(node)} does not come back, because it has moved to "${place.title}".`,
    ),
    ...clashes.map((clash) => {
      if ('field' in clash)
        return `${titleOfField(clash.field)} of "${clash.asset.title}" has been changed again since, and that stays.`;
      return clash.isGone
        ? `${named(clash.node)} has been removed since, and does not come back.`
        : `${named(clash.node)} has been changed again since, and that stays.`;
    }),
  ]);
  if (lines.size === 0) return null;
  return (
    <Notice>
      {[...lines].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
