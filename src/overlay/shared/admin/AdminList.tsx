import { useRead } from '../../state/reads/use-read.ts';
import { SearchInput, Select } from '../../ui/inputs.tsx';
import { PanelBody, PanelFoot, PanelHead } from '../../ui/PanelLayout.tsx';
import { CreateButton } from '../CreateButton.tsx';
import { AdminHeader } from './AdminHeader.tsx';
import { PagedList, type PagedListProps } from './PagedList.tsx';
import type { Listing } from './use-listing.ts';

interface AdminListProps<Row> extends Omit<PagedListProps<Row>, 'onPage'> {
  listing: Listing;
  /** For records that belong to an app: adds a choice of app. */
  byApp?: boolean;
  /** The panel that makes a new record, and the words on its button. */
  create: { panel: string; label: string };
}

/** A whole panel that lists one kind of record. */
export function AdminList<Row>({ listing, byApp, create, ...list }: AdminListProps<Row>) {
  const { search, setSearch, appId, setAppId, setPage, query } = listing;
  const apps = useRead('listApps', {}).data?.apps;
  return (
    <>
      <PanelHead>
        <AdminHeader title={list.label} />
        <div className="admin-filters row">
          <SearchInput label="Filter by name" value={search} onChange={setSearch} />
          {byApp && (
            <Select
              aria-label="App"
              value={appId}
              onChange={({ target }) => setAppId(target.value)}
            >
              <option value="">All apps</option>
              {apps?.map(({ id, display_name }) => (
                <option key={id} value={id}>
                  {display_name}
                </option>
              ))}
            </Select>
          )}
        </div>
      </PanelHead>
      <PanelBody>
        <PagedList
          {...list}
          empty={
            query.text
              ? `Nothing matches "${query.text}".`
              : `${list.empty} Press ${create.label} to make one.`
          }
          onPage={setPage}
        />
      </PanelBody>
      <PanelFoot>
        <CreateButton panel={create.panel} props={appId ? { app: appId } : undefined}>
          {create.label}
        </CreateButton>
      </PanelFoot>
    </>
  );
}
