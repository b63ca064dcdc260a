import type { Asset } from '../../../model/index.ts';
import { kindOf } from './kind-of.ts';
import './asset.css';

/** Says which asset a panel is about, since the page beside it may be another. */
export function AssetHeading({ asset }: { asset: Asset }) {
  const type = kindOf(asset) === 'template' ? 'Template' : asset.type.friendly_name;
  return (
    <hgroup className="asset-heading">
      <p className="muted small truncate">
        {type} · {asset.subtype.name}
      </p>
      <h3 dir="auto">{asset.title}</h3>
    </hgroup>
  );
}
