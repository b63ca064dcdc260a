// Which of a catalogue's components are offered, where.
import {
  type Assets,
  type Catalogue,
  type ComponentDefinition,
  definitionOf,
  type List,
  locate,
  own,
  type SlotDefinition,
  slotAccepts,
} from '../../../model/index.ts';
import { matchesSearch } from '../../ui/matches-search.ts';

/** Left out of the Slots view's picker only. A node that is pasted or dragged follows the slot's own rules. */
const NOT_FOR_SLOTS = [
  'ActionMenu',
  'Activity',
  'Badges',
  'Button',
  'Popover',
  'RichText',
  'Spinner',
];

export function sectionChoices(catalogue: Catalogue): ComponentDefinition[] {
  return [...catalogue.values()].filter(({ archived }) => !archived);
}

export function slotChoices(catalogue: Catalogue, slot: SlotDefinition): ComponentDefinition[] {
  return sectionChoices(catalogue).filter(
    (choice) =>
      !NOT_FOR_SLOTS.includes(choice.id) &&
      choice.kind !== 'node' &&
      choice.kind !== 'row' &&
      slotAccepts(slot, choice),
  );
}

/** All that may stand in a list, for "+" and "/". */
export function choicesFor(
  catalogue: Catalogue,
  assets: Assets,
  { asset, slot }: List,
): ComponentDefinition[] {
  const holder = slot && locate(assets.get(asset)?.tree, slot.node)?.node;
  const rules = holder && own(definitionOf(catalogue, holder)?.slots, slot.name);
  return sectionChoices(catalogue).filter(
    (choice) => choice.examples?.length && (!rules || slotAccepts(rules, choice)),
  );
}

/** The choices that match, by category, in the catalogue's order. */
export function searchChoices(
  choices: readonly ComponentDefinition[],
  search: string,
): [category: string, ComponentDefinition[]][] {
  const found = choices.filter(({ id, title, category, description }) =>
    matchesSearch(search, id, title, category, description),
  );
  const categories = new Set(found.map(({ category }) => category));
  return [...categories].map((name) => [name, found.filter(({ category }) => category === name)]);
}
