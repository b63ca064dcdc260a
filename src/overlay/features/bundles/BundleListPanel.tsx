import { useSetAtom } from 'jotai';
import { SKU_STATUSES } from '../../../model/content/product-rules.ts';
import { AdminList } from '../../shared/admin/AdminList.tsx';
import { nameOfApp } from '../../shared/admin/app-options.ts';
import { useListing } from '../../shared/admin/use-listing.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import { ListRow } from '../../ui/List.tsx';
import type { Tone } from '../../ui/tone.ts';

const TONES: Record<string, Tone> = { Active: 'success', Future: 'info' };

export default function BundleListPanel() {
  const open = useSetAtom(openPanelAtom);
  const listing = useListing();
  const apps = useRead('listApps', {}).data?.apps;
  const read = useRead('listSkus', listing.query, { keepPreviousData: true });

  return (
    <AdminList
      byApp
      label="Product SKU bundles"
      empty="There are no bundles yet."
      create={{ panel: 'create-sku', label: 'New Bundle' }}
      list={read.data}
      {...{ listing, read }}
    >
      {({ id, name, product_id, status_id, countries }) => (
        <ListRow
          key={id}
          title={name}
          detail={`${nameOfApp(apps, product_id)} · ${countries.map((country) => country.country_code).join(', ')}`}
          actions={<StatusBadge id={status_id} />}
          onOpen={() => open('edit-sku', { id })}
        />
      )}
    </AdminList>
  );
}

function StatusBadge({ id }: { id: number }) {
  const name = SKU_STATUSES.find((status) => status.id === id)?.name ?? `Status ${id}`;
  return <Badge tone={TONES[name]}>{name}</Badge>;
}
