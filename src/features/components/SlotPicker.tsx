import { useAtomValue } from 'jotai';
import { useState } from 'react';
import type { ComponentDefinition, SlotDefinition } from '../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { List, ListRow } from '../../ui/List.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { CatalogueNotice } from '../../widgets/CatalogueNotice.tsx';
import { searchChoices, slotChoices } from './choices.ts';
import './catalogue.css';

interface SlotPickerProps {
  slot: SlotDefinition;
  onPick(definition: ComponentDefinition): void;
}

/** The components that a slot offers. Enter in the search box takes the best match. */
export function SlotPicker({ slot, onPick }: SlotPickerProps) {
  const catalogue = useAtomValue(catalogueAtom);
  const [search, setSearch] = useState('');
  if (!catalogue) return <CatalogueNotice />;

  const choices = slotChoices(catalogue, slot);
  if (choices.length === 0) return <Empty message="No component is offered for this slot." />;

  const groups = searchChoices(choices, search);
  const found = groups.flatMap(([, definitions]) => definitions);
  const best = search.trim()
    ? (found.find(({ title }) => matchesSearch(search, title)) ?? found[0])
    : undefined;

  return (
    <div className="slot-picker stack">
      <SearchInput
        label="Search components"
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing || !best) return;
          // Focus is about to return to the add button, which the same key would press.
          event.preventDefault();
          onPick(best);
        }}
      />
      {groups.length === 0 && <Empty message={`No component matches "${search}".`} />}
      {groups.map(([category, definitions]) => (
        <div key={category}>
          <p className="muted small">{category}</p>
          <List label={category}>
            {definitions.map((definition) => (
              <ListRow
                key={definition.id}
                title={definition.title}
                aria-current={definition === best}
                data-tooltip={definition.description}
                onOpen={() => onPick(definition)}
              />
            ))}
          </List>
        </div>
      ))}
    </div>
  );
}
