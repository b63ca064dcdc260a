import { atom, useAtom } from 'jotai';
import { AdminHeader } from '../../shared/admin/AdminHeader.tsx';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { EntryCard } from './EntryCard.tsx';
import { groupEntries, matchesEntry } from './entries.ts';
import { useEntries } from './use-entries.ts';
import './launcher.css';

/** Outlives the panel, so that coming back from a tool's details finds the same cards. */
const searchAtom = atom('');

export default function LauncherPanel() {
  const [search, setSearch] = useAtom(searchAtom);
  const groups = groupEntries(useEntries().filter((entry) => matchesEntry(search, entry)));

  return (
    <>
      <PanelHead>
        <AdminHeader title="What would you like to create?" />
        <SearchInput label="Search tools" value={search} onChange={setSearch} />
      </PanelHead>
      <PanelBody>
        {groups.length === 0 && (
          <Empty message={`No tool matches "${search}".`}>
            <Button onClick={() => setSearch('')}>Show all tools</Button>
          </Empty>
        )}
        {groups.map(({ id, title, entries }) => (
          <Disclosure key={id} title={title} count={entries.length}>
            <ul className="tool-cards">
              {entries.map((entry) => (
                <EntryCard key={entry.id} entry={entry} />
              ))}
            </ul>
          </Disclosure>
        ))}
      </PanelBody>
    </>
  );
}
