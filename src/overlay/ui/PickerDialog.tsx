import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from './Dialog.tsx';
import { Empty } from './feedback.tsx';
import { SearchInput } from './inputs.tsx';
import { Listbox, type Option, useListbox } from './Listbox.tsx';

interface PickerDialogProps {
  title: string;
  /** Of the search field. */
  label: string;
  search: string;
  onSearch(text: string): void;
  /** Those that match the search. */
  options: Option[];
  empty: string;
  onClose(): void;
  /** Beneath the options, such as a source that has failed. */
  children?: ReactNode;
}

/** Search, choose, done. It closes before the option runs, so the option can take the focus. */
export function PickerDialog({
  title,
  label,
  search,
  onSearch,
  options,
  empty,
  onClose,
  children,
}: PickerDialogProps) {
  const { field, list } = useListbox(options, search, (option) => {
    flushSync(onClose);
    option.run();
  });

  return (
    <Dialog title={title} size="medium" onClose={onClose}>
      <SearchInput
        {...field}
        role="combobox"
        aria-expanded={options.length > 0}
        data-autofocus
        label={label}
        value={search}
        onChange={onSearch}
      />
      <div className="picker-results">
        {options.length > 0 ? <Listbox label="Results" {...list} /> : <Empty message={empty} />}
        {children}
      </div>
    </Dialog>
  );
}
