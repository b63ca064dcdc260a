import { locate, type NodeLocation, replaceNode, type TreeNode } from '../components/tree.ts';
import { findNodeFault } from '../components/tree-structure.ts';
import { type Asset, type Assets, extendedDataFields } from '../content/asset.ts';
import { isObject, type JsonObject } from '../json/json.ts';
import type { Target } from './edit.ts';
import { EditRefused } from './refusal.ts';

export function requireAsset(assets: Assets, id: string): Asset {
  const asset = assets.get(id);
  if (!asset) throw new EditRefused('gone', `There is no asset with the id "${id}".`);
  return asset;
}

export function requireNode(section: Asset, id: string): NodeLocation {
  const location = locate(section.tree, id);
  if (!location)
    throw new EditRefused('gone', `That component is no longer in "${section.title}".`);
  return location;
}

export function withAsset(assets: Assets, asset: Asset): Assets {
  return new Map(assets).set(asset.id, asset);
}

/** The object that a set edit's path starts from. Of an asset, only extended data is editable. */
export function readTarget(assets: Assets, target: Target): JsonObject {
  const asset = requireAsset(assets, target.asset);
  if (target.node === undefined) return { extended_data: asset.extended_data };
  return requireNode(asset, target.node).node;
}

/** The counterpart of `readTarget`. */
export function writeTarget(assets: Assets, target: Target, value: JsonObject): Assets {
  const asset = requireAsset(assets, target.asset);
  if (target.node === undefined) {
    if (!isObject(value.extended_data)) {
      throw new EditRefused('invalid', 'Extended data must be an object.');
    }
    return withAsset(assets, { ...asset, ...extendedDataFields(value.extended_data) });
  }

  const fault = findNodeFault(value);
  if (fault) throw new EditRefused('invalid', fault);
  const tree = replaceNode(requireNode(asset, target.node), value as TreeNode);
  return withAsset(assets, { ...asset, tree });
}
