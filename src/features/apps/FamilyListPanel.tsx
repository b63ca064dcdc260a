import { useSetAtom } from 'jotai';
import { useRead } from '../../data/use-read.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { ListRow } from '../../ui/List.tsx';
import { AdminList } from '../../widgets/admin/AdminList.tsx';
import { useListing } from '../../widgets/admin/use-listing.ts';

export default function FamilyListPanel() {
  const open = useSetAtom(openPanelAtom);
  const listing = useListing();
  const read = useRead('listFamilies', listing.query, { keepPreviousData: true });

  return (
    <AdminList
      label="App families"
      empty="There are no app families yet."
      create={{ panel: 'create-family', label: 'New Family' }}
      list={read.data}
      {...{ listing, read }}
    >
      {({ id, name }) => (
        <ListRow key={id} title={name} onOpen={() => open('edit-family', { id })} />
      )}
    </AdminList>
  );
}
