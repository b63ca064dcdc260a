import {
  type Catalogue,
  type ComposedPage,
  childrenOf,
  definitionOf,
  type TreeNode,
  textOf,
} from '../../../model/index.ts';
import { themePropertiesOf, withThemeIncludes } from '../../../model/themes/theme-properties.ts';
import { dependenciesOf, valuesOf } from '../../../model/themes/token-references.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';

/** The nodes whose look depends on a token: as one of their properties, or through references. */
export function findTokenUses(
  page: ComposedPage,
  catalogue: Catalogue | undefined,
  wanted: string,
): NodeRef[] {
  const values = valuesOf(page.tokens);

  function usesIn(node: TreeNode, inherited: Record<string, unknown>): string[] {
    const ownTokens = { ...inherited, ...node.theme };
    const definition = definitionOf(catalogue, node);
    const properties = definition
      ? withThemeIncludes(definition, catalogue).flatMap(themePropertiesOf)
      : [];
    const uses = properties.some(({ tokenName, fallback }) => {
      const ownValue = ownTokens[tokenName];
      if (!ownValue && tokenName === wanted) return true;
      return dependenciesOf(textOf(ownValue || (values.get(tokenName) ?? fallback)), values).has(
        wanted,
      );
    });
    return [
      ...(uses ? [node.id] : []),
      ...childrenOf(node).flatMap((child) => usesIn(child, ownTokens)),
    ];
  }

  return page.sections.flatMap(({ id, tree }) =>
    usesIn(tree, {}).map((node) => ({ section: id, node })),
  );
}
