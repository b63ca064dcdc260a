import { locate, type NodeLocation } from '../components/tree.ts';
import type { Asset, Assets } from '../content/asset.ts';
import { asJson } from '../content/fields.ts';
import type { JsonObject } from '../json/json.ts';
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

/** The object that a set edit's path starts from. */
export function readTarget(assets: Assets, target: Target): JsonObject {
  const asset = requireAsset(assets, target.asset);
  return target.node === undefined ? asJson(asset) : requireNode(asset, target.node).node;
}
