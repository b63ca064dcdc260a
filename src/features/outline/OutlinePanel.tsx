import { atom, useAtomValue } from 'jotai';
import { useCallback, useDeferredValue, useMemo, useState } from 'react';
import { restingAssetsAtom, restingPageAtom, restingSubjectAtom } from '../../editing/atoms.ts';
import { lineage } from '../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { Empty } from '../../ui/feedback.tsx';
import { SearchInput } from '../../ui/inputs.tsx';
import { PanelHead } from '../../ui/PanelLayout.tsx';
import { OutlineTree } from './OutlineTree.tsx';
import { keyOf, listRows, type Row } from './rows.ts';

/** The keys from the section's root down to the selected node, as one value that typing leaves alone. */
const selectedPathAtom = atom((get) => {
  const subject = get(restingSubjectAtom);
  const nodes = subject ? lineage(subject.location) : [];
  return JSON.stringify(
    nodes.map(({ id }) => keyOf({ section: subject?.section.id ?? '', node: id })),
  );
});

export default function OutlinePanel() {
  const page = useAtomValue(restingPageAtom);
  const assets = useAtomValue(restingAssetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());

  // Opening a large section takes a while, and the node's fields should not wait for it.
  const selectedPath = useDeferredValue(useAtomValue(selectedPathAtom));
  const [revealedPath, setRevealedPath] = useState('');
  if (selectedPath !== revealedPath) {
    setRevealedPath(selectedPath);
    const ancestors = (JSON.parse(selectedPath) as string[]).slice(0, -1);
    if (ancestors.some((key) => !opened.has(key))) setOpened(new Set([...opened, ...ancestors]));
  }

  const toggle = useCallback(
    ({ ref }: Row) =>
      setOpened((last) => {
        const next = new Set(last);
        if (ref && !next.delete(keyOf(ref))) next.add(keyOf(ref));
        return next;
      }),
    [],
  );

  const rows = useMemo(
    () => (page ? listRows({ page, assets, catalogue, opened, search }) : []),
    [page, assets, catalogue, opened, search],
  );

  return (
    <>
      <PanelHead>
        <SearchInput label="Find on this page" value={search} onChange={setSearch} />
      </PanelHead>
      {rows.length > 0 ? (
        <OutlineTree rows={rows} toggle={toggle} />
      ) : (
        <Empty
          message={page ? `Nothing on this page matches "${search}".` : 'There is no page here.'}
        />
      )}
    </>
  );
}
