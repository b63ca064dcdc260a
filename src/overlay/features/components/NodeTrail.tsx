import { useAtomValue, useSetAtom } from 'jotai';
import { ChevronDown } from 'lucide-react';
import { childrenOf, lineage, nameOf, type TreeNode } from '../../../model/index.ts';
import { NodeName } from '../../shared/NodeName.tsx';
import { wordsOf } from '../../shared/words-of.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { useScopes } from '../../state/editing/use-scopes.ts';
import type { Subject } from '../../state/manifest.ts';
import { selectionAtom } from '../../state/selection.ts';
import { Breadcrumbs } from '../../ui/Breadcrumbs.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';

/** The way from the section's root to the selected node, and on into its children. */
export function NodeTrail({ subject: { section, node, location } }: { subject: Subject }) {
  const catalogue = useAtomValue(catalogueAtom);
  const scopes = useScopes();
  const select = useSetAtom(selectionAtom);
  const goTo = (target: TreeNode) => ({
    key: target.id,
    label: nameOf(catalogue, target),
    run: () => select({ section: section.id, node: target.id }),
  });
  // Siblings are often of one component, and only their words tell them apart.
  const children = childrenOf(node).map((child) => {
    const item = goTo(child);
    const words = wordsOf(child, scopes);
    return words ? { ...item, label: `${item.label} "${words}"` } : item;
  });

  return (
    <div className="row grow">
      <Breadcrumbs label="Node path" trail={lineage(location).slice(0, -1).map(goTo)}>
        <h3 className="truncate" tabIndex={-1} data-arrival>
          <NodeName node={node}>{nameOf(catalogue, node)}</NodeName>
        </h3>
      </Breadcrumbs>
      {children.length > 0 && (
        <Menu
          label="Go to a child"
          items={children}
          trigger={(props) => <IconButton icon={ChevronDown} label="Go to a child" {...props} />}
        />
      )}
    </div>
  );
}
