import {
  type Assets,
  type Catalogue,
  type ComposedPage,
  type Item,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  type List,
  labelOf,
  locate,
  nameOf,
  nameOfSlot,
  type Place,
  readList,
  treeOfItem,
} from '../../../model/index.ts';
import type { Subject } from '../manifest.ts';

/** A node as an entry of its list. A section's root stands for the section in its page. */
export function itemOf({ section, placement, location: { node, parent } }: Subject): Item {
  if (!parent) return { list: { asset: placement.owner }, id: section.id };
  return {
    list: { asset: section.id, slot: { node: parent.location.node.id, name: parent.slot } },
    id: node.id,
  };
}

/** A nested node's name. For a section, the label of its root, else its title. */
export function nameOfItem(assets: Assets, catalogue: Catalogue | undefined, item: Item): string {
  const node = item.list.slot && treeOfItem(assets, item);
  if (node) return nameOf(catalogue, node);
  const section = assets.get(item.id);
  return (section?.tree && labelOf(section.tree)) ?? section?.title ?? item.id;
}

/** Where an item would stand one place earlier or later, if it is not at that end already. */
export function placeBeside(
  assets: Assets,
  { list, id }: Item,
  direction: -1 | 1,
): Place | undefined {
  const ids = readList(assets, list).map((sibling) => sibling.id);
  const index = ids.indexOf(id);
  if (ids[index + direction] === undefined) return undefined;
  return { ...list, before: ids[direction < 0 ? index - 1 : index + 2] ?? null };
}

/** A list in words: "Hero", "Answers of Quiz" or "Template: Lesson". */
export function nameOfList(
  assets: Assets,
  catalogue: Catalogue | undefined,
  page: ComposedPage | undefined,
  { asset, slot }: List,
): string {
  const holder = slot && locate(assets.get(asset)?.tree, slot.node)?.node;
  if (holder) return nameOfSlot(catalogue, holder, slot.name);
  return `${LEVEL_NAMES[levelOf(page, asset) ?? 'page']}: ${assets.get(asset)?.title}`;
}

/** The level at which a page or a section is part of `page`, if it is. */
export function levelOf(page: ComposedPage | undefined, id: string): Level | undefined {
  return (
    LEVELS.find((level) => page?.levels[level] === id) ??
    page?.sections.find((section) => section.id === id)?.level
  );
}
