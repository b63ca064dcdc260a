import { atom } from 'jotai';
import { selectAtom } from 'jotai/utils';
import {
  type Assets,
  type Catalogue,
  type ComposedPage,
  definitionOf,
  followNode,
  isEqual,
  lastingId,
  locate,
} from '../../../model/index.ts';
import type { NodeRef } from '../../host/marked-nodes.ts';
import { catalogueAtom } from '../catalogue.ts';
import type { Subject } from '../manifest.ts';
import { selectionAtom } from '../selection.ts';
import { assetsAtom, pageAtom, restingAssetsAtom, restingPageAtom } from './atoms.ts';

/** All about a node of the page being shown, wherever it has moved, or undefined if it is not on it. */
export function findSubject(
  seen: NodeRef | null | undefined,
  page: ComposedPage | undefined,
  assets: Assets,
  catalogue: Catalogue | undefined,
): Subject | undefined {
  const ref = seen && followRef(seen, page, assets);
  const listings = page?.sections.filter(({ id }) => id === ref?.section) ?? [];
  // The section may have moved to another level since the reference was made.
  const placement = listings.find(({ owner }) => owner === ref?.owner) ?? listings[0];
  const section = placement && assets.get(placement.id);
  const location = ref && locate(section?.tree, ref.node);
  if (!placement || !section || !location) return undefined;
  const { node } = location;
  return { section, placement, node, location, definition: definitionOf(catalogue, node) };
}

function followRef(ref: NodeRef, page: ComposedPage | undefined, assets: Assets): NodeRef {
  const sections = page?.sections.map(({ id }) => id) ?? [];
  const found = followNode(assets, sections, { asset: ref.section, node: ref.node });
  return found ? { ...ref, section: found.asset, node: found.node } : ref;
}

/** What tells a node from all others, and stays the same when it moves. Forms are keyed by it. */
export const keyOf = ({ section, node }: Subject) => lastingId(section.id, node.id);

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
