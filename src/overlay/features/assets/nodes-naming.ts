import {
  type Asset,
  boundPaths,
  type ComposedSection,
  type JsonObject,
  walk,
} from '../../../model/index.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import { assetsIn } from '../../shared/asset/use-hidden-in.ts';

/**
 * The nodes in which an asset's title can be taken to mean that asset: those that bind a scope which
 * lists it, and no other item of that title.
 */
export function nodesNaming(
  { id, title }: Pick<Asset, 'id' | 'title'>,
  scopes: JsonObject,
  sections: Pick<ComposedSection, 'id' | 'tree'>[],
): NodeRef[] {
  const keys = Object.keys(scopes).filter((key) => {
    const namesakes = assetsIn(scopes[key]).filter((item) => item.title === title);
    return namesakes.length > 0 && namesakes.every((item) => item.id === id);
  });
  const bindsOne = (path: string) => keys.some((key) => `${path}.`.startsWith(`${key}.`));
  return sections.flatMap((section) =>
    [...walk(section.tree)]
      .filter(({ settings = {}, text = {} }) => boundPaths([settings, text]).some(bindsOne))
      .map((node) => ({ section: section.id, node: node.id })),
  );
}
