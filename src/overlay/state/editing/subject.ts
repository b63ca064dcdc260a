import { atom } from 'jotai';
import { selectAtom } from 'jotai/utils';
import {
  type Assets,
  type Catalogue,
  type ComposedPage,
  definitionOf,
  isEqual,
  locate,
} from '../../../model/index.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../catalogue.ts';
import type { Subject } from '../manifest.ts';
import { selectionAtom } from '../selection.ts';
import { assetsAtom, pageAtom, restingAssetsAtom, restingPageAtom } from './atoms.ts';

/** All about a node of the page being shown, or undefined if it is not on it. */
export function findSubject(
  ref: NodeRef | null | undefined,
  page: ComposedPage | undefined,
  assets: Assets,
  catalogue: Catalogue | undefined,
): Subject | undefined {
  const listings = page?.sections.filter(({ id }) => id === ref?.section) ?? [];
  // The section may have moved to another level since the reference was made.
  const placement = listings.find(({ owner }) => owner === ref?.owner) ?? listings[0];
  const section = placement && assets.get(placement.id);
  const location = ref && locate(section?.tree, ref.node);
  if (!placement || !section || !location) return undefined;
  const { node } = location;
  return { section, placement, node, location, definition: definitionOf(catalogue, node) };
}

export function refOf({ placement: { id, owner }, node }: Subject): NodeRef {
  return { section: id, node: node.id, owner };
}

/** The selected node. */
export const subjectAtom = atom((get) =>
  findSubject(get(selectionAtom), get(pageAtom), get(assetsAtom), get(catalogueAtom)),
);

export const restingSubjectAtom = atom((get) =>
  findSubject(get(selectionAtom), get(restingPageAtom), get(restingAssetsAtom), get(catalogueAtom)),
);

/** The selection as it stands on this page. No typing changes it. */
export const selectedRefAtom = selectAtom(
  restingSubjectAtom,
  (subject) => subject && refOf(subject),
  isEqual,
);
