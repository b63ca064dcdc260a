import { useAtom } from 'jotai';
import { useState } from 'react';
import { WithAsset } from '../../../shared/WithAsset.tsx';
import { Breadcrumbs } from '../../../ui/Breadcrumbs.tsx';
import { PanelHead } from '../../../ui/PanelLayout.tsx';
import { AssetDetails } from './AssetDetails.tsx';
import { Overview } from './Overview.tsx';
import { trailAtom } from './trail.ts';

export default function SitemapPanel() {
  const [trail, setTrail] = useAtom(trailAtom);
  const [search, setSearch] = useState('');
  const selected = trail.at(-1);
  if (!selected) return <Overview search={search} onSearch={setSearch} />;

  const crumbs = [{ id: '', title: 'All pages' }, ...trail.slice(0, -1)].map(
    ({ id, title }, index) => ({
      key: id,
      label: title,
      run: () => setTrail(trail.slice(0, index)),
    }),
  );
  return (
    <>
      <PanelHead>
        <Breadcrumbs label="Path in the sitemap" trail={crumbs}>
          <span className="truncate">{selected.title}</span>
        </Breadcrumbs>
      </PanelHead>
      <WithAsset id={selected.id}>{(asset) => <AssetDetails asset={asset} />}</WithAsset>
    </>
  );
}
