import { useAtomValue } from 'jotai';
import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import { EMPTY_SEARCH, PRESET_TAG, SUBTREE_TAGS } from '../../../model/components/subtree-rules.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/feedback.tsx';
import { SearchInput, Select, TextInput } from '../../ui/inputs.tsx';
import { isSearchable, type Search } from './search.ts';
import { useProductOptions } from './use-product-options.ts';
import './library.css';

interface SearchFormProps {
  search: Search;
  onChange(search: Search): void;
}

/** Results follow the fields as they change. A preset search has its tag and root component fixed. */
export function SearchForm({ search, onChange }: SearchFormProps) {
  const isForPresets = search.tags.includes(PRESET_TAG);
  const label = isForPresets ? 'Search Presets' : 'Search Subtrees';
  const products = useProductOptions('All products');
  const [isRefused, setRefused] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  // The presets stand in a tab, whose arrow keys need the focus to stay on the tabs.
  useEffect(() => {
    if (!isForPresets) box.current?.focus();
  }, [isForPresets]);

  function change(fields: Partial<Search>) {
    setRefused(false);
    onChange({ ...search, ...fields });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setRefused(!isSearchable(search));
  }

  const product = (
    <Select
      aria-label="Product"
      value={search.product_id}
      onChange={(event) => change({ product_id: event.target.value })}
    >
      {products.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );

  return (
    <form className="library-search stack" aria-label={label} onSubmit={submit}>
      <div className="row">
        <SearchInput
          ref={box}
          label={label}
          value={search.text}
          onChange={(text) => change({ text })}
        />
        {isForPresets ? product : <Button type="submit">Search</Button>}
      </div>
      {!isForPresets && (
        <>
          <TagToggles tags={search.tags} onChange={(tags) => change({ tags })} />
          <div className="row">
            {product}
            <ComponentChoice
              value={search.root_component}
              onChange={(root_component) => change({ root_component })}
            />
          </div>
        </>
      )}
      {isRefused && <Notice tone="danger">{EMPTY_SEARCH}</Notice>}
    </form>
  );
}

function TagToggles({ tags, onChange }: { tags: string[]; onChange(tags: string[]): void }) {
  return (
    <fieldset className="library-tags row" aria-label="Tags">
      {SUBTREE_TAGS.map((tag) => (
        <button
          key={tag}
          type="button"
          className="small"
          aria-pressed={tags.includes(tag)}
          onClick={() =>
            onChange(tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag])
          }
        >
          {tag}
        </button>
      ))}
    </fieldset>
  );
}

function ComponentChoice({ value, onChange }: { value: string; onChange(id: string): void }) {
  const catalogue = useAtomValue(catalogueAtom);
  const label = 'Root component';
  if (!catalogue) {
    return (
      <TextInput
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    );
  }
  return (
    <Select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="">Any root component</option>
      {[...catalogue.values()]
        .sort((a, b) => a.title.localeCompare(b.title))
        .map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
    </Select>
  );
}
