import { useAtomValue } from 'jotai';
import { useMemo, useState } from 'react';
import { NoPageNotice } from '../../shared/NoPageNotice.tsx';
import { catalogueAtom } from '../../state/catalogue.ts';
import { restingAssetsAtom, restingPageAtom } from '../../state/editing/atoms.ts';
import { Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { PanelHead } from '../../ui/PanelLayout.tsx';
import { OutlineTree } from './OutlineTree.tsx';
import { createRowLister } from './rows.ts';
import { useOpenedRows } from './use-opened-rows.ts';

export default function OutlinePanel() {
  const page = useAtomValue(restingPageAtom);
  const assets = useAtomValue(restingAssetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const [search, setSearch] = useState('');
  const { opened, toggle, revealNow } = useOpenedRows();

  const listRows = useMemo(
    () => createRowLister({ catalogue, opened, search }),
    [catalogue, opened, search],
  );
  const rows = useMemo(() => (page ? listRows(page, assets) : []), [listRows, page, assets]);

  if (!page) return <NoPageNotice />;
  return (
    <>
      <PanelHead>
        <SearchInput label="Find on this page" value={search} onChange={setSearch} />
      </PanelHead>
      {rows.length > 0 ? (
        <OutlineTree rows={rows} toggle={toggle} revealNow={revealNow} />
      ) : (
        <Empty message={`Nothing on this page matches "${search}".`} />
      )}
    </>
  );
}
