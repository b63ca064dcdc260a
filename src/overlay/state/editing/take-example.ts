import { atom } from 'jotai';
import type { ComponentDefinition } from '../../../model/index.ts';
import { reportErrorAtom } from '../toasts.ts';

/** Answers the node of one of a component's examples, or reports that there is none. */
export const takeExampleAtom = atom(
  null,
  (_get, set, { id, examples }: ComponentDefinition, index: number) => {
    const node = examples?.[index]?.node;
    if (!node) set(reportErrorAtom, `No examples detected for ${id}`);
    return node;
  },
);
