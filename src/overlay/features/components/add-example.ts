import { atom } from 'jotai';
import type { ComponentDefinition, Place } from '../../../model/index.ts';
import { addNodesAtom } from '../../state/editing/arrange.ts';
import { takeExampleAtom } from '../../state/editing/take-example.ts';

/** Adds a copy of one of a component's examples, the first by default, and answers where it is. */
export const addExampleAtom = atom(
  null,
  (_get, set, place: Place, definition: ComponentDefinition, index: number = 0) => {
    const node = set(takeExampleAtom, definition, index);
    return node && set(addNodesAtom, place, [node], { select: !place.slot });
  },
);
