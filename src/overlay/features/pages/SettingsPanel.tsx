import { isSection } from '../../../model/index.ts';
import { AssetHeading } from '../../shared/asset/AssetHeading.tsx';
import { type AssetPanelProps, WithAsset } from '../../shared/WithAsset.tsx';
import { PanelBody } from '../../ui/PanelLayout.tsx';
import { SettingsFields } from './SettingsFields.tsx';
import { SlugForm } from './SlugForm.tsx';

export default function SettingsPanel({ id }: AssetPanelProps) {
  return (
    <WithAsset id={id}>
      {(asset) => (
        <PanelBody>
          <AssetHeading asset={asset} />
          {!isSection(asset) && <SlugForm asset={asset} />}
          <p className="panel-divider muted small">These are saved as you change them.</p>
          <SettingsFields asset={asset} schema="page" />
        </PanelBody>
      )}
    </WithAsset>
  );
}
