import { useAtomValue } from 'jotai';
import { useMemo, useState } from 'react';
import {
  assetsOnPage,
  LEVELS,
  type Place,
  placeInLevel,
  placeOf,
  readList,
  slotsOf,
  unlessRefused,
} from '../../../model/index.ts';
import { catalogueAtom } from '../../state/catalogue.ts';
import { assetsAtom, pageAtom, planAtom } from '../../state/editing/atoms.ts';
import { itemOf, nameOfItem, nameOfList } from '../../state/editing/items.ts';
import { subjectAtom } from '../../state/editing/subject.ts';

export interface Destination {
  /** Undefined on a route that has no page. It keeps its identity while it means the same. */
  place: Place | undefined;
  /** The key of the choice that stands for `place`. */
  current: string | undefined;
  choices: { key: string; label: string }[];
  choose(key: string): void;
}

const keyOf = ({ asset, slot, before }: Place) => JSON.stringify({ asset, slot, before });

/** Where an import goes: the place asked for, the end of a level, or in or after the selected node. */
export function useDestination(asked: Place | undefined): Destination {
  const assets = useAtomValue(assetsAtom);
  const catalogue = useAtomValue(catalogueAtom);
  const plan = useAtomValue(planAtom);
  const page = useAtomValue(pageAtom);
  const subject = useAtomValue(subjectAtom);
  const [chosen, choose] = useState(asked && keyOf(asked));

  const places = LEVELS.toReversed().flatMap((level) => {
    const pageId = page?.levels[level];
    return pageId ? [placeInLevel(assets, pageId)] : [];
  });
  if (subject) {
    const { section, node } = subject;
    for (const { name } of slotsOf(catalogue, node)) {
      places.push({ asset: section.id, slot: { node: node.id, name }, before: null });
    }
    const { list, id } = itemOf(subject);
    places.push(placeOf(assets, list, id));
  }
  if (asked) places.push(asked);
  if (chosen) places.push(JSON.parse(chosen));

  // A panel outlives a route and an undo, and must not import into what is no longer in view.
  function isInView(place: Place) {
    const siblings = unlessRefused(() => readList(assets, place));
    const hasSibling = place.before === null || siblings?.some(({ id }) => id === place.before);
    return siblings && hasSibling && assetsOnPage(plan, page).includes(place.asset);
  }

  function describe(place: Place) {
    const next = place.before && nameOfItem(assets, catalogue, { list: place, id: place.before });
    return `${nameOfList(assets, catalogue, page, place)}, ${next ? `before ${next}` : 'at the end'}`;
  }

  const labels = new Map(places.filter(isInView).map((place) => [keyOf(place), describe(place)]));
  const choices = [...labels].map(([key, label]) => ({ key, label }));
  const key = chosen && labels.has(chosen) ? chosen : choices[0]?.key;
  const place = useMemo((): Place | undefined => key && JSON.parse(key), [key]);
  return { place, current: key, choices, choose };
}
