import { type Asset, isPage } from '../../../model/index.ts';

export function kindOf(asset: Asset): 'template' | 'page' | 'asset' {
  if (asset.is_a_cloneable_template) return 'template';
  return isPage(asset) ? 'page' : 'asset';
}
