import { useAtom, useAtomValue, useSetAtom } from 'jotai';
import { useCallback, useState } from 'react';
import type { Subtree } from '../../../api/operations/library.ts';
import { type Assets, addNodes, type Place } from '../../../model/index.ts';
import { tabAtom } from '../../state/atoms.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { PanelBody, PanelHead } from '../../ui/PanelLayout.tsx';
import { DestinationField } from './DestinationField.tsx';
import { EntryRow } from './EntryRow.tsx';
import { ImportStatus } from './ImportStatus.tsx';
import { checkImport, importAtom, labelled } from './importing.ts';
import { Results } from './Results.tsx';
import { SearchForm } from './SearchForm.tsx';
import { BLANK_SEARCH } from './search.ts';
import { useDestination } from './use-destination.ts';
import { useLogDownload } from './use-log-download.ts';
import { usePreview } from './use-preview.ts';
import { WriteButton } from './WriteButton.tsx';

/** Kept outside the panel, so that editing an entry comes back to the same results. */
const searchAtom = tabAtom('subtree-search', BLANK_SEARCH);

/** Finds subtrees, shows them in place on the page, and imports them. */
export default function SearchPanel({ place: asked }: { place?: Place }) {
  const [search, setSearch] = useAtom(searchAtom);
  const destination = useDestination(asked);
  const [previewed, setPreviewed] = useState<string>();
  const [hasImported, setImported] = useState(false);

  return (
    <>
      <PanelHead>
        <SearchForm
          search={search}
          onChange={(next) => {
            setSearch(next);
            setImported(false);
          }}
        />
      </PanelHead>
      <PanelBody>
        <Results
          search={search}
          empty="No subtree matches this search. Try fewer words, or other filters."
        >
          {(entry) => (
            <SubtreeRow
              key={entry.id}
              entry={entry}
              place={destination.place}
              isPreviewed={entry.id === previewed}
              onPreview={(isOn) => {
                setPreviewed(isOn ? entry.id : undefined);
                setImported(false);
              }}
              onImported={() => {
                setPreviewed(undefined);
                setImported(true);
              }}
            />
          )}
        </Results>
      </PanelBody>
      <div className="panel-foot library-foot">
        <ImportStatus isDone={hasImported} />
        <DestinationField {...destination} />
      </div>
    </>
  );
}

interface SubtreeRowProps {
  entry: Subtree;
  place: Place | undefined;
  isPreviewed: boolean;
  onPreview(isOn: boolean): void;
  onImported(): void;
}

function SubtreeRow({ entry, place, isPreviewed, onPreview, onImported }: SubtreeRowProps) {
  const { id, title, tree } = entry;
  const catalogue = useAtomValue(catalogueAtom);
  const importNodes = useSetAtom(importAtom);
  const logDownload = useLogDownload();
  const { nodes, error } = checkImport(useAtomValue(assetsAtom), catalogue, place, tree);

  const arrange = useCallback(
    (assets: Assets) => (place ? addNodes(assets, catalogue, place, [tree].flat()) : { edits: [] }),
    [catalogue, place, tree],
  );
  usePreview(isPreviewed && !error ? arrange : undefined);

  async function run(to: Place) {
    const named = to.slot ? nodes : nodes.map((node) => labelled(node, title));
    if (!(await importNodes(to, { title, nodes: named }))) return;
    onImported();
    logDownload(id);
  }

  return (
    <EntryRow {...{ entry, nodes, error, onPreview }} isPreviewed={isPreviewed && !error}>
      <WriteButton
        look={isPreviewed ? 'primary' : 'plain'}
        disabled={Boolean(error)}
        // The second click of a double click is not a wish for two copies.
        onClick={({ detail }) => place && detail <= 1 && run(place)}
      >
        Import
      </WriteButton>
    </EntryRow>
  );
}
