import { useState } from 'react';
import type { Grant } from '../../../../api/operations/access.ts';
import { PagedList } from '../../../shared/admin/PagedList.tsx';
import { useListing } from '../../../shared/admin/use-listing.ts';
import { useRead } from '../../../state/reads/use-read.ts';
import { Button } from '../../../ui/Button.tsx';
import { SearchInput } from '../../../ui/inputs.tsx';
import { ListRow } from '../../../ui/List.tsx';
import { Time } from '../../../ui/Time.tsx';
import { RevokeDialog } from './decisions.tsx';

export function Grants() {
  const { search, setSearch, setPage, query } = useListing();
  const { text, page } = query;
  const read = useRead('listGrants', { text, page }, { keepPreviousData: true });
  const [revoking, setRevoking] = useState<Grant>();

  return (
    <>
      <SearchInput label="Filter by person or permission" value={search} onChange={setSearch} />
      <PagedList
        label="Granted permissions"
        empty={text ? `Nothing matches "${text}".` : 'Nobody has a permission yet.'}
        list={read.data}
        read={read}
        onPage={setPage}
      >
        {(grant) => (
          <ListRow
            key={`${grant.user.id} ${grant.permission}`}
            title={`${grant.user.full_name} · ${grant.permission}`}
            detail={<Time iso={grant.granted_date} />}
            actions={<Button onClick={() => setRevoking(grant)}>Revoke</Button>}
          />
        )}
      </PagedList>
      {revoking && <RevokeDialog grant={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
