import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { Catalogue, ComponentDefinition } from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { Listbox, useListbox } from '../../ui/Listbox.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { CatalogueNotice } from '../CatalogueNotice.tsx';
import { searchChoices } from './choices.ts';
import './component-picker.css';

interface ComponentPickerProps {
  choose(catalogue: Catalogue): ComponentDefinition[];
  onPick(definition: ComponentDefinition): void;
}

/** The components that a place offers, to search and pick from. */
export function ComponentPicker({ choose, onPick }: ComponentPickerProps) {
  const catalogue = useAtomValue(catalogueAtom);
  const [search, setSearch] = useState('');
  const choices = catalogue ? choose(catalogue) : [];
  const found = searchChoices(choices, search).flatMap(([, definitions]) => definitions);
  const isNamed = ({ title }: ComponentDefinition) => Number(matchesSearch(search, title));
  const options = found
    .toSorted((a, b) => isNamed(b) - isNamed(a))
    .map((definition) => ({
      key: definition.id,
      label: definition.title,
      detail: definition.description,
      group: search ? undefined : definition.category,
      run: () => onPick(definition),
    }));
  const { field, list } = useListbox(options, search, (option) => option.run());

  if (!catalogue) return <CatalogueNotice />;
  if (choices.length === 0) return <Empty message="No component is offered for this slot." />;

  return (
    <div className="component-picker stack">
      <SearchInput
        {...field}
        role="combobox"
        aria-expanded={options.length > 0}
        label="Search components"
        value={search}
        onChange={setSearch}
      />
      {options.length > 0 ? (
        <Listbox label="Components" {...list} />
      ) : (
        <Empty message={`No component matches "${search}".`} />
      )}
    </div>
  );
}
