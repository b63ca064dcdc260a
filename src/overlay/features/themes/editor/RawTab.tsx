import { Plus } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Badge } from '../../../ui/feedback.tsx';
import { SearchInput } from '../../../ui/inputs.tsx';
import { matchesSearch } from '../../../ui/matches-search.ts';
import { Pager } from '../../../ui/Pager.tsx';
import { PanelBody, PanelHead } from '../../../ui/PanelLayout.tsx';
import { SortableList } from '../../../ui/SortableList.tsx';
import { PresetTokens } from './PresetTokens.tsx';
import { addBlank, moveRow, type Row, sortByName } from './rows.ts';
import { TokenRow } from './TokenRow.tsx';
import type { TabProps } from './tab-props.ts';

/** Rows come a page at a time, so that a theme of thousands types as smoothly as a small one. */
const PER_PAGE = 40;

export function RawTab({ rows, change, surroundings }: TabProps) {
  // The filter judges rows as they were when it was set, or typing would hide its own row.
  const [filter, setFilter] = useState({ text: '', hidden: new Set<string>() });
  const [wantedPage, setPage] = useState(1);
  const [addedKey, setAddedKey] = useState<string>();

  const allRows = useRef(rows);
  useLayoutEffect(() => {
    allRows.current = rows;
  });

  const found = filter.hidden.size > 0 ? rows.filter(({ key }) => !filter.hidden.has(key)) : rows;
  const pageCount = Math.ceil(found.length / PER_PAGE);
  const page = Math.max(Math.min(wantedPage, pageCount), 1);
  const shown = found.slice((page - 1) * PER_PAGE, page * PER_PAGE);

  function turnTo(next: number) {
    setPage(next);
    // Or the row added last would take the focus again on coming back into view.
    setAddedKey(undefined);
  }

  function filterBy(text: string) {
    const misses = text
      ? rows.filter(({ tokenName, tokenValue }) => !matchesSearch(text, tokenName, tokenValue))
      : [];
    setFilter({ text, hidden: new Set(misses.map(({ key }) => key)) });
    turnTo(1);
  }

  function add(next: Row[]) {
    change(() => next);
    setAddedKey(next.at(-1)?.key);
    setPage(Math.ceil((found.length + 1) / PER_PAGE));
  }

  /** The end of this page is just after its last row, not the end of the theme. */
  const afterShown = () =>
    rows[rows.findIndex(({ key }) => key === shown.at(-1)?.key) + 1]?.key ?? null;

  return (
    <>
      <PanelHead>
        <SearchInput label="Filter tokens" value={filter.text} onChange={filterBy} />
        <div className="row">
          <h4 className="grow">
            <strong>Active Tokens</strong> <Badge>{rows.length}</Badge>
          </h4>
          <Button look="quiet" onClick={() => change(sortByName)}>
            Sort tokens
          </Button>
          <Button icon={Plus} onClick={() => add(addBlank(rows))}>
            Add Token
          </Button>
        </div>
      </PanelHead>
      <PanelBody>
        <SortableList
          label="Active Tokens"
          items={shown.map(({ key, tokenName }) => ({ id: key, name: tokenName }))}
          empty={
            rows.length > 0
              ? 'No active token matches.'
              : 'This theme has no tokens yet. Press Add Token.'
          }
          onMove={(key, before) => change((all) => moveRow(all, key, before ?? afterShown()))}
        >
          {shown.map((row) => (
            <TokenRow
              key={row.key}
              {...{ row, allRows, change, surroundings }}
              isNew={row.key === addedKey}
            />
          ))}
        </SortableList>
        <Pager page={page} pageCount={pageCount} onChange={turnTo} />
        <PresetTokens {...{ rows, surroundings }} filter={filter.text} onAdd={add} />
      </PanelBody>
    </>
  );
}
