import { atom } from 'jotai';
import { addNodesAtom } from '../../editing/arrange.ts';
import type { ComponentDefinition, Place } from '../../model/index.ts';
import { reportErrorAtom } from '../../state/toasts.ts';

/** Adds a copy of one of a component's examples, the first by default, and answers where it is. */
export const addExampleAtom = atom(
  null,
  (_get, set, place: Place, { id, examples }: ComponentDefinition, index: number = 0) => {
    const example = examples?.[index];
    if (example) return set(addNodesAtom, place, [example.node], { select: !place.slot });
    set(reportErrorAtom, `No examples detected for ${id}`);
    return undefined;
  },
);
