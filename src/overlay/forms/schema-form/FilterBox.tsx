import { memo } from 'react';
import { SearchInput } from '../../ui/inputs.tsx';
import { type FormFilter, SHORTCUTS } from './filter-entries.ts';

interface FilterBoxProps {
  filter: FormFilter;
  onChange(filter: FormFilter): void;
}

/** Narrows a form by words, and by one shortcut at a time. */
export const FilterBox = memo(function FilterBox({ filter, onChange }: FilterBoxProps) {
  return (
    <SearchInput
      label="Filter"
      value={filter.text}
      onChange={(text) => onChange({ ...filter, text })}
    >
      {SHORTCUTS.map((shortcut) => {
        const isOn = filter.shortcut === shortcut;
        return (
          <button
            key={shortcut}
            type="button"
            className="badge filter-shortcut"
            data-tone="neutral"
            aria-pressed={isOn}
            onClick={() => onChange({ ...filter, shortcut: isOn ? undefined : shortcut })}
          >
            {shortcut}
          </button>
        );
      })}
    </SearchInput>
  );
});
