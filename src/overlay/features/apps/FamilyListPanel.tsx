import { useSetAtom } from 'jotai';
import { AdminList } from '../../shared/admin/AdminList.tsx';
import { useListing } from '../../shared/admin/use-listing.ts';
import { openPanelAtom } from '../../state/panels.ts';
import { useRead } from '../../state/reads/use-read.ts';
import { ListRow } from '../../ui/List.tsx';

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
