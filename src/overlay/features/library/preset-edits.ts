import { type PresetOptions, withPreset } from '../../../model/components/presets.ts';
import { setDifference } from '../../../model/edits/difference.ts';
import { type Assets, type Edit, locate, type NodeSketch } from '../../../model/index.ts';

/** The edits that apply a preset to a node. They touch only what differs. */
export function presetEdits(
  assets: Assets,
  target: { asset: string; node: string },
  preset: NodeSketch,
  options: PresetOptions,
): Edit[] {
  const node = locate(assets.get(target.asset)?.tree, target.node)?.node;
  return node ? setDifference(assets, target, [], node, withPreset(node, preset, options)) : [];
}
