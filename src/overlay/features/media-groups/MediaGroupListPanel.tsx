import { useSetAtom } from 'jotai';
import { AdminList } from '../../shared/admin/AdminList.tsx';
import { nameOfApp } from '../../shared/admin/app-options.ts';
import { useListing } from '../../shared/admin/use-listing.ts';
import { useMediaGroupsProblem } from '../../shared/admin/use-media-groups.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { Badge } from '../../ui/feedback.tsx';
import { ListRow } from '../../ui/List.tsx';

export default function MediaGroupListPanel() {
  const open = useSetAtom(openPanelAtom);
  const listing = useListing();
  const apps = useRead('listApps', {}).data?.apps;
  const read = useRead('listMediaGroups', listing.query, {
    ...useMediaGroupsProblem(),
    keepPreviousData: true,
  });

  return (
    <AdminList
      byApp
      label="Media groups"
      empty="There are no media groups yet."
      create={{ panel: 'create-media-group', label: 'New Media Group' }}
      list={read.data?.media_groups}
      {...{ listing, read }}
    >
      {({ id, name, product_id, code, is_active }) => (
        <ListRow
          key={id}
          title={name}
          detail={`${nameOfApp(apps, product_id)} · ${code}`}
          actions={!is_active && <Badge>Inactive</Badge>}
          onOpen={() => open('edit-media-group', { id })}
        />
      )}
    </AdminList>
  );
}
