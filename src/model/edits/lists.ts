import { replaceNode, type TreeNode } from '../components/tree.ts';
import { findTreeFault } from '../components/tree-structure.ts';
import { type Assets, isOutlet, isPage, isSection } from '../content/asset.ts';
import { own } from '../json/json.ts';
import { writePath } from '../json/paths.ts';
import type { List, Place } from './edit.ts';
import { EditRefused } from './refusal.ts';
import { requireAsset, requireNode, withAsset } from './targets.ts';

/** The items of a list. A page's sections read as `{ id }`, so both kinds are edited alike. */
export function readList(assets: Assets, { asset: id, slot }: List): TreeNode[] {
  const asset = requireAsset(assets, id);
  if (slot) return own(requireNode(asset, slot.node).node.slotMap, slot.name) ?? [];
  if (!isPage(asset)) throw new EditRefused('invalid', `"${asset.title}" is not a page.`);
  return asset.section_ids.map((sectionId) => ({ id: sectionId }));
}

function writeList(assets: Assets, place: Place, items: TreeNode[]): Assets {
  const asset = requireAsset(assets, place.asset);
  const { slot, prune = 0 } = place;
  if (!slot) return withAsset(assets, { ...asset, section_ids: items.map((item) => item.id) });

  const location = requireNode(asset, slot.node);
  const value = items.length === 0 && prune > 0 ? undefined : items;
  const holder = writePath(location.node, ['slotMap', slot.name], value, prune - 1);
  return withAsset(assets, { ...asset, tree: replaceNode(location, holder) });
}

export function requireItem(assets: Assets, list: List, id: string): TreeNode {
  const item = readList(assets, list).find((candidate) => candidate.id === id);
  if (!item) throw new EditRefused('gone', 'Someone has moved or removed it.');
  return item;
}

export function takeOut(assets: Assets, place: Place, id: string): Assets {
  const others = readList(assets, place).filter((item) => item.id !== id);
  return writeList(assets, place, others);
}

export function putIn(assets: Assets, place: Place, item: TreeNode): Assets {
  const items = readList(assets, place);
  if (!place.slot) checkLink(assets, items, item.id);

  const index = items.findIndex((sibling) => sibling.id === place.before);
  const result = writeList(
    assets,
    place,
    items.toSpliced(index < 0 ? items.length : index, 0, item),
  );

  const fault = place.slot && findTreeFault(result.get(place.asset)?.tree);
  if (fault) throw new EditRefused('invalid', fault);
  return result;
}

function checkLink(assets: Assets, links: TreeNode[], id: string) {
  const section = requireAsset(assets, id);
  if (!isSection(section)) throw new EditRefused('invalid', `"${section.title}" is not a section.`);
  if (links.some((link) => link.id === id)) {
    throw new EditRefused('invalid', `"${section.title}" is on that page already.`);
  }
  const others = links.flatMap((link) => assets.get(link.id) ?? []);
  if (isOutlet(section) && others.some(isOutlet)) {
    throw new EditRefused('invalid', 'A page can hold only one outlet.');
  }
}
