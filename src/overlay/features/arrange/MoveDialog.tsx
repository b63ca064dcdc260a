import { useAtomValue, useSetAtom, useStore } from 'jotai';
import { useState } from 'react';
import type { Assets, Place } from '../../../model/index.ts';
import {
  type Catalogue,
  type ComposedPage,
  LEVEL_NAMES,
  LEVELS,
  type List,
  nameOfSlot,
  placeInLevel,
  slotsOf,
  summaryOf,
  walk,
} from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import type { OpenedDialogProps } from '../../state/dialog.ts';
import { acceptorFor, moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom, pageAtom } from '../../state/editing/atoms.ts';
import { itemOf, nameOfItem, nameOfList } from '../../state/editing/items.ts';
import { subjectAtom } from '../../state/editing/subject.ts';
import { Notice } from '../../ui/feedback.tsx';
import type { Option } from '../../ui/Listbox.tsx';
import { matchesSearch } from '../../ui/matches-search.ts';
import { PickerDialog } from '../../ui/PickerDialog.tsx';

const MAX_SHOWN = 100;

/** The keyboard's way to do what a drag does: every list on the page that takes the selected node. */
export default function MoveDialog({ typed, onClose }: OpenedDialogProps) {
  const store = useStore();
  const subject = useAtomValue(subjectAtom);
  const page = useAtomValue(pageAtom);
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const move = useSetAtom(moveItemAtom);
  const [search, setSearch] = useState(typed);
  if (!subject || !page) return null;

  const item = itemOf(subject);
  const accepts = acceptorFor(store, item);
  const levels = LEVELS.toReversed().flatMap((level) => {
    const asset = page.levels[level];
    return asset
      ? [
          {
            list: { asset },
            group: 'As a section',
            label: nameOfList(assets, catalogue, page, { asset }),
          },
        ]
      : [];
  });
  const slots = slotsOnPage(page, catalogue);

  const options: Option[] = [];
  for (const { list, ...words } of item.list.slot ? [...slots, ...levels] : [...levels, ...slots]) {
    if (options.length === MAX_SHOWN) break;
    if (!matchesSearch(search, ...Object.values(words)) || !accepts(list)) continue;
    options.push({
      ...words,
      key: JSON.stringify([words.group, list]),
      run: () => move(item, lastPlaceIn(assets, list), { select: true }),
    });
  }

  return (
    <PickerDialog
      title={`Move ${nameOfItem(assets, catalogue, item)} to the end of…`}
      label="Find a place"
      empty={search ? `No place for it matches "${search}".` : 'No place on this page takes it.'}
      {...{ search, options, onClose }}
      onSearch={setSearch}
    >
      {options.length === MAX_SHOWN && (
        <Notice tone="neutral">
          These are the first {MAX_SHOWN} places. Search to find others.
        </Notice>
      )}
    </PickerDialog>
  );
}

function slotsOnPage({ sections }: ComposedPage, catalogue: Catalogue | undefined) {
  return sections.flatMap(({ id, title, level, tree }) =>
    [...walk(tree)].flatMap((node) =>
      slotsOf(catalogue, node).map((slot) => ({
        list: { asset: id, slot: { node: node.id, name: slot.name } } satisfies List,
        group: `${title} · ${LEVEL_NAMES[level]}`,
        label: nameOfSlot(catalogue, node, slot.name),
        detail: summaryOf(node),
      })),
    ),
  );
}

/** In a level, that is above its footer. */
function lastPlaceIn(assets: Assets, list: List): Place {
  return list.slot ? { ...list, before: null } : placeInLevel(assets, list.asset);
}
