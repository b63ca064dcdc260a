import { useAtomValue, useSetAtom } from 'jotai';
import { Fragment, type ReactNode } from 'react';
import { type Item, type List, readList } from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { moveItemAtom } from '../../state/editing/arrange.ts';
import { assetsAtom } from '../../state/editing/atoms.ts';
import { nameOfItem } from '../../state/editing/items.ts';
import { SortableList } from '../../ui/SortableList.tsx';

interface ItemListProps {
  list: List;
  label: string;
  empty: string;
  /** An `ItemRow` for the item. */
  children(item: Item): ReactNode;
}

/** A page's sections or a slot's nodes, to reorder. */
export function ItemList({ list, label, empty, children }: ItemListProps) {
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const move = useSetAtom(moveItemAtom);
  const items = readList(assets, list).map(({ id }) => ({
    id,
    name: nameOfItem(assets, catalogue, { list, id }),
  }));

  return (
    <SortableList
      label={label}
      items={items}
      empty={empty}
      onMove={(id, before) => move({ list, id }, { ...list, before })}
    >
      {items.map(({ id }) => (
        <Fragment key={id}>{children({ list, id })}</Fragment>
      ))}
    </SortableList>
  );
}
