import { indexNodes, type NodeLocation, type TreeNode } from '../components/tree.ts';
import { type Asset, type Assets, isSection } from '../content/asset.ts';
import { asJson, changedFieldsOf } from '../content/fields.ts';
import { isEqual, own } from '../json/json.ts';
import { movedIds } from '../json/merge/order.ts';
import { countAbsentKeys } from '../json/paths.ts';
import { apply } from './apply.ts';
import { insertItem, listHolding, moveItem, removeItem, setDifference, setValue } from './build.ts';
import type { Edit, List, Place } from './edit.ts';
import { EditRefused, unlessRefused } from './refusal.ts';
import { requireAsset } from './targets.ts';

/** Each edit costs a pass over its tree. Past this many, the tree is replaced whole. */
const MAX_TREE_EDITS = 200;

/** Edits in the making, with the assets as they leave them. */
class Script {
  readonly edits: Edit[] = [];

  constructor(public assets: Assets) {}

  add(...edits: Edit[]) {
    this.assets = apply(this.assets, edits);
    this.edits.push(...edits);
  }
}

/**
 * The edits that turn `base` into `head`. They name only what differs, so they also apply over other
 * people's changes to the rest. Throws `EditRefused` for a new asset that is no section.
 */
export function diff(base: Assets, head: Assets): Edit[] {
  const script = new Script(base);
  for (const asset of head.values()) {
    if (base.has(asset.id) || !isSection(asset)) continue;
    const { id, product_id, title, tree } = asset;
    script.add({ op: 'create', section: { id, product_id, title, tree } });
  }
  for (const asset of head.values()) diffAsset(script, asset);
  return script.edits;
}

function diffAsset(script: Script, after: Asset) {
  const before = requireAsset(script.assets, after.id);
  const target = { asset: after.id };
  for (const field of changedFieldsOf(before, after)) {
    if (field === 'section_ids') {
      diffSections(script, before, after);
    } else if (field === 'extended_data' || field === 'public_info') {
      script.add(...setDifference(script.assets, target, [field], before[field], after[field]));
    } else {
      const byNode = field === 'tree' && unlessRefused(() => diffTree(script.assets, after));
      script.add(...(byNode || [setValue(script.assets, target, [field], asJson(after)[field])]));
    }
  }
}

/** The ids of `wanted` that are not in their place yet, each with the sibling to stand before. */
function misplaced(had: string[], wanted: string[]): { id: string; before: string | null }[] {
  const moved = movedIds(had, wanted);
  const placed = new Set(had.filter((id) => !moved.has(id)));
  // From the end, so that each one's sibling is in its place by then.
  return wanted
    .flatMap((id, index) => (placed.has(id) ? [] : { id, before: wanted[index + 1] ?? null }))
    .reverse();
}

function diffSections(script: Script, { id: asset, section_ids: had }: Asset, after: Asset) {
  const list = { asset };
  for (const id of had) {
    if (!after.section_ids.includes(id)) script.add(removeItem(script.assets, list, id));
  }
  for (const { id, before } of misplaced(had, after.section_ids)) {
    const place = { asset, before };
    script.add(
      had.includes(id)
        ? moveItem(script.assets, list, id, place)
        : insertItem(script.assets, place, { id }),
    );
  }
}

/** A section's changes node by node. Undefined if they are too many, or cannot be told that way. */
function diffTree(assets: Assets, { id: asset, tree }: Asset): Edit[] | undefined {
  const script = new Script(assets);
  const [old, now] = [indexNodes(requireAsset(assets, asset).tree), indexNodes(tree)];
  if (!tree || !old.has(tree.id) || old.get(tree.id)?.parent) return undefined;

  function add(...edits: Edit[]) {
    if (script.edits.length + edits.length > MAX_TREE_EDITS)
      throw new EditRefused('invalid', 'There are too many edits.');
    script.add(...edits);
  }

  /** A new node with the new nodes inside it. The others are moved in afterwards. */
  function newPartOf(node: TreeNode): TreeNode {
    const slots = Object.entries(node.slotMap ?? {}).map(([name, children]) => [
      name,
      children.filter(({ id }) => !old.has(id)).map(newPartOf),
    ]);
    return node.slotMap ? { ...node, slotMap: Object.fromEntries(slots) } : node;
  }

  /** The last node to leave a slot takes the slot away, if the new tree has none there. */
  function vacate(place: Place): Place {
    const holder = place.slot && now.get(place.slot.node)?.node;
    const prune = holder && countAbsentKeys(holder, ['slotMap', place.slot?.name ?? '']);
    return prune ? { ...place, prune } : place;
  }

  const currentList = (id: string): List => listHolding(script.assets, asset, id) ?? { asset };
  const idsIn = (node: TreeNode, slot: string) =>
    own(node.slotMap, slot)?.map(({ id }) => id) ?? [];
  const valuesOf = ({ slotMap: _, ...values }: TreeNode) => values;

  // Parents come first, so no node is ever moved into itself.
  for (const { node } of now.values()) {
    const was = old.get(node.id)?.node;
    const target = { asset, node: node.id };
    if (was) add(...setDifference(script.assets, target, [], valuesOf(was), valuesOf(node)));

    for (const name of Object.keys(node.slotMap ?? {})) {
      const wanted = idsIn(node, name);
      const had = was ? idsIn(was, name) : wanted.filter((id) => !old.has(id));
      for (const { id, before } of misplaced(had, wanted)) {
        const place = { asset, slot: { node: node.id, name }, before };
        if (old.has(id)) {
          const move = moveItem(script.assets, currentList(id), id, place);
          add({ ...move, from: vacate(move.from) });
        } else {
          add(insertItem(script.assets, place, newPartOf((now.get(id) as NodeLocation).node)));
        }
      }
    }
  }

  for (const { node, parent } of old.values()) {
    if (now.has(node.id) || !parent || !now.has(parent.location.node.id)) continue;
    const removal = removeItem(script.assets, currentList(node.id), node.id);
    add({ ...removal, at: vacate(removal.at) });
  }
  // No edit adds or takes away a slot that is empty before and after.
  return isEqual(script.assets.get(asset)?.tree, tree) ? script.edits : undefined;
}
